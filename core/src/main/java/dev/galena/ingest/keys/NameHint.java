package dev.galena.ingest.keys;

import dev.galena.ingest.typing.ColumnSurvey;
import java.util.regex.Pattern;

/// What a column's name says about its being the entity.
enum NameHint {
  PERSON_OR_DEVICE,
  /// An id of something unknown.
  ID,
  SILENT,
  /// Something that recurs but that rows are seldom counted by, such as a session or a product.
  THING,
  /// A measure, free text or a time.
  NEVER;

  private static final String ID_WORD = "(id|uuid|guid|key|hash|token|no|number|code)";
  private static final Pattern PERSON_NAME =
      Pattern.compile(
          "(.* )?(user|device|customer|visitor|member|player|subscriber|person|buyer|shopper"
              + "|viewer|patient|student|rider|actor)( ?(pseudo )?"
              + ID_WORD
              + ")?|(.* )?(account|client|anonymous|anon|distinct|install|installation|cookie"
              + "|advertising|cust) ?"
              + ID_WORD
              + "|user ?name|uid|udid|idfa|idfv|gaid|imei|openid");
  private static final Pattern THING_NAME =
      Pattern.compile(
          "(.* )?(session|visit|order|invoice|event|request|trace|span|transaction|message|product|item|sku|stock|page|article|post|video|campaign|promotion|store|app|city|model|shop|branch|tenant|zone|region|country|category|channel|site)("
              + " ?"
              + ID_WORD
              + ")?");
  private static final Pattern ID_NAME = Pattern.compile("(.* )?" + ID_WORD + "|.{0,2}id");
  private static final Pattern NEVER_NAME =
      Pattern.compile(
          ".*\\b(duration|latency|elapsed|ms|millis|micros|secs?|seconds|minutes|price|cost|amount"
              + "|cents|revenue|total|sum|count|quantity|qty|bytes|size|length|weight|distance"
              + "|score|delta|balance|sales|time|timestamp|ts|date|url|uri|path|referr?er|title"
              + "|comment|description|agent|zip|postal)\\b.*");

  static NameHint of(String name) {
    String words = ColumnSurvey.words(name);
    if (words.matches("(time|date|day) " + ID_WORD)) {
      return NEVER;
    }
    if (!ID_NAME.matcher(words).matches() && NEVER_NAME.matcher(words).matches()) {
      return NEVER;
    }
    if (PERSON_NAME.matcher(words).matches()) {
      return PERSON_OR_DEVICE;
    }
    if (THING_NAME.matcher(words).matches()) {
      return THING;
    }
    return ID_NAME.matcher(words).matches() ? ID : SILENT;
  }
}
