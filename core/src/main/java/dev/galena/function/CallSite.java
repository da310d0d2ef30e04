package dev.galena.function;

import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One use of a function, with what is known of it before any row is read.
///
/// @param constants for each argument, its value as in [Values] if it is a literal other than NULL
/// @param zone the session's time zone
/// @param now when the statement began
public record CallSite(
    Signature signature, List<@Nullable Object> constants, ZoneId zone, Instant now) {}
