package dev.galena.engine;

import dev.galena.base.Cancellation;
import java.time.Instant;
import java.time.ZoneId;

/// What a statement's answer and its run depend on beside the plan and the data.
///
/// @param now when the statement began
/// @param timed whether each step counts its rows and time, for EXPLAIN ANALYZE
public record QueryContext(ZoneId zone, Instant now, Cancellation cancellation, boolean timed) {}
