package dev.galena.function.time;

import dev.galena.base.GalenaException;
import dev.galena.base.SqlState;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/// Turns a pattern such as `%Y-%m-%d` into PostgreSQL's, so that one writer and one reader serve.
enum PercentPatterns {
  /// C's, as DuckDB has it.
  STRFTIME(
      "M=MI;-M=FMMI;-S=FMSS;B=FMMonth;A=FMDay;-d=FMDD;-m=FMMM;-H=FMHH24;-I=FMHH12;-j=FMDDD;g=MS;"
          + "G=IYYY;V=IW;u=ID;z=OF;F=YYYY-MM-DD;x=YYYY-MM-DD;X=HH24:MI:SS"),
  /// MySQL's, as Presto has it.
  DATE_FORMAT(
      "i=MI;s=SS;M=FMMonth;W=FMDay;e=FMDD;c=FMMM;k=FMHH24;l=FMHH12;h=HH12;D=FMDDth;x=IYYY;v=IW;"
          + "r=HH12:MI:SS AM");

  private static final String SHARED =
      "Y=YYYY;y=YY;m=MM;d=DD;H=HH24;I=HH12;S=SS;f=US;p=AM;j=DDD;b=Mon;a=Dy;T=HH24:MI:SS;%=%";

  private static final Pattern PART = Pattern.compile("%(-?.?)|[^%]", Pattern.DOTALL);

  private final String ownFields;

  PercentPatterns(String ownFields) {
    this.ownFields = ownFields;
  }

  private Map<String, String> fields() {
    Map<String, String> fields = new HashMap<>();
    for (String field : (SHARED + ";" + ownFields).split(";")) {
      fields.put(field.split("=")[0], field.split("=")[1]);
    }
    return fields;
  }

  /// The specifiers, for the manual.
  String listed() {
    return fields().keySet().stream()
        .sorted()
        .map(name -> "%" + name)
        .collect(Collectors.joining(" ", "`", "`"));
  }

  /// Empty quotes keep neighbouring fields from being read as a longer one.
  String translate(String pattern) {
    Map<String, String> fields = fields();
    StringBuilder translated = new StringBuilder("\"\"");
    for (Matcher part = PART.matcher(pattern); part.find(); ) {
      String name = part.group(1);
      if (name != null && !fields.containsKey(name)) {
        throw new GalenaException(
            SqlState.FEATURE_NOT_SUPPORTED, "Times have no specifier " + part.group() + " here.");
      }
      translated.append(
          name != null
              ? fields.get(name) + "\"\""
              : ("\"\\".contains(part.group()) ? "\"\\" : "\"") + part.group() + "\"");
    }
    return translated.toString();
  }
}
