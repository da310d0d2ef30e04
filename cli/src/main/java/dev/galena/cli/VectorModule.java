package dev.galena.cli;

/// Loads the Vector API after the JVM has started. Asked for with `--add-modules`, it makes the JVM
/// print a warning on every run, which no option turns off.
final class VectorModule {
  private static final String NAME = "jdk.incubator.vector";

  private VectorModule() {}

  static void load() {
    if (ModuleLayer.boot().findModule(NAME).isPresent()) {
      return;
    }
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, NAME);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Start Java with --add-modules=" + NAME, e);
    }
  }
}
