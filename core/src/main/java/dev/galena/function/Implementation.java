package dev.galena.function;

/// A function made ready for one call site. The same arguments always give the same result.
///
/// @param strict whether any NULL argument makes the result NULL. The kernel then never sees one.
/// @param monotonic whether the result never falls, or never rises, as the only argument that is
///   not a literal rises. A range of rows whose ends give the same result is then not read.
public record Implementation(Kernel kernel, boolean strict, boolean monotonic) {}
