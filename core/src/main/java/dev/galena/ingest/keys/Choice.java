package dev.galena.ingest.keys;

import org.jspecify.annotations.Nullable;

/// The column that was chosen for a role, if any, and the reason, as a clause.
public record Choice(@Nullable String column, String reason) {}
