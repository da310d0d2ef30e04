package dev.galena.catalog;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.Set;
import javax.sql.DataSource;
import org.sqlite.SQLiteErrorCode;

/// A real folder whose disk fills up at a chosen step: a call of the store, a write, or an SQL
/// statement. It also knows what a loss of power would take.
final class FailingStore {
  /// What becomes of the chosen step and those after it.
  enum Fault {
    /// It fails and the others work.
    ONCE,
    /// It takes effect and then reports a failure.
    AFTER_ITS_EFFECT,
    /// Nothing works any more, as if the process had died.
    FOR_GOOD
  }

  private static final Set<Class<?>> WATCHED =
      Set.of(
          WritableByteChannel.class,
          DataSource.class,
          Connection.class,
          Statement.class,
          PreparedStatement.class);

  private final Path directory;
  private final Set<String> unsyncedBytes = new HashSet<>();
  private final Set<String> unsyncedNames = new HashSet<>();
  private Fault fault = Fault.ONCE;
  private int stepsLeft = Integer.MAX_VALUE;

  FailingStore(Path directory) {
    this.directory = directory;
  }

  FileStore store() {
    return FileStore.class.cast(watch(FileStore.class, new LocalFileStore(directory)));
  }

  synchronized void failAt(int step, Fault how) {
    stepsLeft = step;
    fault = how;
  }

  synchronized boolean hasFailed() {
    return stepsLeft < 0;
  }

  /// Empties the files whose bytes were never synced, and removes those whose names never were.
  synchronized void losePower() throws IOException {
    for (String name : unsyncedBytes) {
      if (Files.exists(directory.resolve(name))) {
        Files.write(directory.resolve(name), new byte[0]);
      }
    }
    for (String name : unsyncedNames) {
      Files.deleteIfExists(directory.resolve(name));
    }
  }

  private Object watch(Class<?> type, Object target) {
    return Proxy.newProxyInstance(
        type.getClassLoader(),
        new Class<?>[] {type},
        (_, method, arguments) -> call(target, method, arguments));
  }

  private synchronized Object call(Object target, Method method, Object[] arguments)
      throws Throwable {
    boolean fails = isStep(target, method) && (--stepsLeft == -1 || isDead());
    if (fails && fault != Fault.AFTER_ITS_EFFECT) {
      throw diskFull(method);
    }
    Object result;
    try {
      result = method.invoke(target, arguments);
    } catch (InvocationTargetException failure) {
      throw failure.getCause();
    }
    if (target instanceof FileStore) {
      track(method.getName(), (String) arguments[0]);
    }
    if (fails) {
      if (result instanceof AutoCloseable opened) {
        opened.close();
      }
      throw diskFull(method);
    }
    return WATCHED.contains(method.getReturnType())
        ? watch(method.getReturnType(), result)
        : result;
  }

  private boolean isDead() {
    return stepsLeft < 0 && fault == Fault.FOR_GOOD;
  }

  private static boolean isStep(Object target, Method method) {
    String name = method.getName();
    return target instanceof FileStore
        ? method.getExceptionTypes().length > 0
        : name.equals("write")
            || name.startsWith("execute")
            || (target instanceof DataSource && name.equals("getConnection"));
  }

  private void track(String operation, String name) {
    switch (operation) {
      case "create" -> {
        unsyncedBytes.add(name);
        unsyncedNames.add(name);
      }
      case "sync" -> unsyncedBytes.remove(name);
      case "syncFolder" -> unsyncedNames.removeIf(file -> file.startsWith(name + "/"));
      default -> {}
    }
  }

  private static Exception diskFull(Method method) {
    return method.getExceptionTypes()[0] == IOException.class
        ? new IOException("No space left on device")
        : new SQLException("database or disk is full", null, SQLiteErrorCode.SQLITE_FULL.code);
  }
}
