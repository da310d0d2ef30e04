package dev.galena.base;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/// The one pool of threads. Work comes as jobs of short tasks, and a free thread takes a task of
/// the job that has had the least time, so a small query overtakes a large one.
public final class Scheduler implements AutoCloseable {
  /// A job's code. Two tasks with the same `worker`, which is below `threads()`, never run at once,
  /// so state indexed by it needs no lock.
  @FunctionalInterface
  public interface Task {
    void run(int worker, int task);
  }

  private final ReentrantLock lock = new ReentrantLock();
  private final Condition workArrived = lock.newCondition();
  private final List<Job> jobs = new ArrayList<>();
  private final int threads;
  private boolean closed;

  public Scheduler(int threadCount) {
    threads = threadCount;
    for (int worker = 0; worker < threadCount; worker++) {
      new PoolThread(worker).start();
    }
  }

  public int threads() {
    return threads;
  }

  /// Runs tasks `0..tasks`, starting them in order, and returns when all have ended. After a
  /// failure no further task starts, and the first failure is thrown. A task that calls this runs
  /// the inner tasks itself.
  public void run(int tasks, Cancellation cancellation, Task code) {
    PoolThread self = poolThread();
    if (self != null) {
      for (int task = 0; task < tasks; task++) {
        cancellation.check();
        code.run(self.worker, task);
      }
    } else if (tasks > 0) {
      await(new Job(tasks, cancellation, code, lock.newCondition()));
    }
  }

  /// Throws if the calling thread is running a task of a cancelled job. It is for long loops that
  /// know of no statement, and that leave nothing shared half done.
  public static void checkpoint() {
    if (Thread.currentThread() instanceof PoolThread thread && thread.job != null) {
      thread.job.cancellation.check();
    }
  }

  /// Lets the calling task wait for as long as it likes. Its job counts it as ended, so it must
  /// report its own failure, and a new thread takes its place and its `worker`.
  public void leavePool() {
    PoolThread self = poolThread();
    if (self == null) {
      return;
    }
    lock.lock();
    try {
      new PoolThread(self.worker).start();
      self.hasLeft = true;
      endTask(Objects.requireNonNull(self.job));
    } finally {
      lock.unlock();
    }
  }

  private @Nullable PoolThread poolThread() {
    return Thread.currentThread() instanceof PoolThread thread && thread.serves(this)
        ? thread
        : null;
  }

  private void await(Job job) {
    lock.lock();
    try {
      if (closed) {
        throw new GalenaException(SqlState.QUERY_CANCELED, "The database is closed.");
      }
      jobs.add(job);
      for (int woken = 0; woken < Math.min(job.tasks, threads); woken++) {
        workArrived.signal();
      }
      awaitEnd(job);
    } finally {
      lock.unlock();
    }
    switch (job.failure) {
      case null -> {}
      case RuntimeException failure -> throw failure;
      case Throwable failure -> throw GalenaException.from(failure);
    }
  }

  /// Looks at the cancellation itself, as all threads may be busy with other jobs.
  private void awaitEnd(Job job) {
    boolean interrupted = false;
    while (job.started < job.tasks || job.running > 0) {
      try {
        if (!job.ended.await(Cancellation.POLL_MILLIS, TimeUnit.MILLISECONDS)) {
          job.cancellation.check();
        }
      } catch (InterruptedException _) {
        interrupted = true;
      } catch (GalenaException cancelled) {
        fail(job, cancelled);
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void work(PoolThread self) {
    lock.lock();
    try {
      while (!self.hasLeft && (!closed || !jobs.isEmpty())) {
        if (jobs.isEmpty()) {
          workArrived.awaitUninterruptibly();
        } else {
          runNextTask(self, Collections.min(jobs, Job.LEAST_SERVED));
        }
      }
    } finally {
      lock.unlock();
    }
  }

  /// Is entered and left with the lock held, and releases it while the task runs.
  private void runNextTask(PoolThread self, Job job) {
    self.job = job;
    int task = job.started++;
    job.running++;
    if (job.started == job.tasks) {
      jobs.remove(job);
    }
    Throwable failure = null;
    long start = System.nanoTime();
    lock.unlock();
    try {
      job.cancellation.check();
      job.code.run(self.worker, task);
    } catch (Throwable thrown) {
      failure = thrown;
    } finally {
      lock.lock();
    }
    self.job = null;
    if (self.hasLeft) {
      return;
    }
    job.servedNanos += System.nanoTime() - start;
    if (failure != null) {
      fail(job, failure);
    }
    endTask(job);
  }

  private void fail(Job job, Throwable failure) {
    if (job.failure == null) {
      job.failure = failure;
      job.started = job.tasks;
      jobs.remove(job);
    }
  }

  private static void endTask(Job job) {
    if (--job.running == 0 && job.started == job.tasks) {
      job.ended.signal();
    }
  }

  /// Refuses new jobs. The threads end once the present ones are done.
  @Override
  public void close() {
    lock.lock();
    try {
      closed = true;
      workArrived.signalAll();
    } finally {
      lock.unlock();
    }
  }

  private final class PoolThread extends Thread {
    final int worker;
    @Nullable Job job;
    boolean hasLeft;

    PoolThread(int worker) {
      super("galena-" + worker);
      this.worker = worker;
      setDaemon(true);
    }

    boolean serves(Scheduler scheduler) {
      return !hasLeft && scheduler.equals(Scheduler.this);
    }

    @Override
    public void run() {
      work(this);
    }
  }

  private static final class Job {
    static final Comparator<Job> LEAST_SERVED = Comparator.comparingLong(job -> job.servedNanos);

    final int tasks;
    final Cancellation cancellation;
    final Task code;
    final Condition ended;
    int started;
    int running;
    long servedNanos;
    @Nullable Throwable failure;

    Job(int tasks, Cancellation cancellation, Task code, Condition ended) {
      this.tasks = tasks;
      this.cancellation = cancellation;
      this.code = code;
      this.ended = ended;
    }
  }
}
