package dev.galena.function.text;

import dev.galena.column.Longs;
import dev.galena.column.Texts;
import dev.galena.function.Implementation;
import io.airlift.slice.Slice;
import io.airlift.slice.Slices;
import io.trino.re2j.Options;
import io.trino.re2j.Pattern;
import io.trino.re2j.PatternSyntaxException;

/// Tells whether texts match a regular expression. Trino's port of RE2 does that on UTF-8 with a
/// DFA, many times faster than Google's. It cannot find the longest match, as the others must.
final class RegexpTest {
  private static final Options OPTIONS =
      Options.builder().setMaximumNumberOfDFAStates(2000).build();

  private RegexpTest() {}

  /// @param whole whether all of a text must match, and not just a part
  static Implementation of(com.google.re2j.Pattern checked, boolean whole) {
    Pattern pattern = compile(checked);
    return Implementation.of(arguments -> {
      Texts texts = arguments.texts(0);
      long[] matched = arguments.scratch().longs(texts.rows());
      for (int row = 0; row < texts.rows(); row++) {
        Slice text = Slices.wrappedBuffer(texts.bytes(), texts.offsets()[row], texts.length(row));
        matched[row] = (whole ? pattern.matches(text) : pattern.find(text)) ? 1 : 0;
      }
      return new Longs(matched, texts.rows());
    });
  }

  private static Pattern compile(com.google.re2j.Pattern checked) {
    // The two give these flags the same bits.
    int flags = checked.flags() & (Pattern.CASE_INSENSITIVE | Pattern.DOTALL | Pattern.MULTILINE);
    try {
      return Pattern.compile(checked.pattern(), flags, OPTIONS);
    } catch (PatternSyntaxException fault) {
      throw Regexps.invalid(checked.pattern(), fault.getDescription());
    }
  }
}
