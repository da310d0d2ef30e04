package dev.galena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/// The `galena` command in a process of its own, on the data folder `data` inside `folder`.
record GalenaProcess(Process process, Path out, Path err) implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  record Outcome(int status, String out, String err) {
    String successfulOutput() {
      assertThat(status).as(err).isZero();
      return out;
    }
  }

  static List<String> command(Path folder, String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getProperty("java.home") + "/bin/java",
                "-ea",
                "-Xmx512m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED",
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-Duser.home=" + folder,
                "-Djava.io.tmpdir=" + folder,
                "-Duser.timezone=" + System.getProperty("user.timezone"),
                "-Duser.language=" + System.getProperty("user.language"),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    command.addAll(List.of(arguments));
    command.addAll(List.of("--data", folder.resolve("data").toString()));
    return command;
  }

  static GalenaProcess start(Path folder, String... arguments) throws IOException {
    return start(folder, new ProcessBuilder(command(folder, arguments)));
  }

  static GalenaProcess start(Path folder, ProcessBuilder command) throws IOException {
    Path out = Files.createTempFile(folder, "out", ".txt");
    Path err = Files.createTempFile(folder, "err", ".txt");
    return new GalenaProcess(
        command.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
  }

  static Outcome run(Path folder, String... arguments) throws Exception {
    try (GalenaProcess galena = start(folder, arguments)) {
      return galena.finish();
    }
  }

  void type(String input) throws IOException {
    OutputStream keyboard = process.getOutputStream();
    keyboard.write(input.getBytes(UTF_8));
    keyboard.flush();
  }

  /// Waits for a condition, which must come true while the process lives.
  void await(Callable<Boolean> condition) throws Exception {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.call()) {
      if (process.waitFor(Duration.ofMillis(5)) || System.nanoTime() > deadline) {
        fail("Waited in vain:\n" + Files.readString(out) + Files.readString(err));
      }
    }
  }

  Outcome finish() throws Exception {
    process.getOutputStream().close();
    assertThat(process.waitFor(PATIENCE)).isTrue();
    return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
  }

  /// As `kill -9`.
  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }
}
