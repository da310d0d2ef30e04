package dev.galena.function;

import java.util.List;

/// A function's one declaration, from which calls are resolved and the manual is written.
///
/// @param names its name and any others that mean the same
/// @param meaning a sentence of Markdown for the manual
/// @param forms of two that fit a call equally well, the earlier wins
public record Definition(List<String> names, String meaning, List<Form> forms) {
  /// `names` are parted by spaces.
  public static Definition define(String names, String meaning, Form... forms) {
    return new Definition(List.of(names.split(" ")), meaning, List.of(forms));
  }
}
