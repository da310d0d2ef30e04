package dev.galena.base;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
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
  private final List<Thread> threads = new ArrayList<>();
  private boolean closed;

  public Scheduler(int threadCount) {
    for (int index = 0; index < threadCount; index++) {
      int worker = index;
      threads.add(
          Thread.ofPlatform().daemon().name("galena-" + worker).unstarted(() -> work(worker)));
    }
    threads.forEach(Thread::start);
  }

  public int threads() {
    return threads.size();
  }

  /// Runs tasks `0..tasks`, starting them in order, and returns when all have ended. After a
  /// failure no further task starts, and the first failure is thrown. A task that calls this runs
  /// the inner tasks itself.
  public void run(int tasks, Cancellation cancellation, Task code) {
    int self = threads.indexOf(Thread.currentThread());
    if (self >= 0) {
      for (int task = 0; task < tasks; task++) {
        cancellation.check();
        code.run(self, task);
      }
    } else if (tasks > 0) {
      await(new Job(tasks, cancellation, code, lock.newCondition()));
    }
  }

  private void await(Job job) {
    lock.lock();
    try {
      if (closed) {
        throw new GalenaException(SqlState.QUERY_CANCELED, "The database is closed.");
      }
      jobs.add(job);
      for (int woken = 0; woken < Math.min(job.tasks, threads.size()); woken++) {
        workArrived.signal();
      }
      while (job.started < job.tasks || job.running > 0) {
        job.ended.awaitUninterruptibly();
      }
    } finally {
      lock.unlock();
    }
    switch (job.failure) {
      case null -> {}
      case RuntimeException failure -> throw failure;
      case Throwable failure -> throw GalenaException.from(failure);
    }
  }

  private void work(int worker) {
    lock.lock();
    try {
      while (!closed || !jobs.isEmpty()) {
        if (jobs.isEmpty()) {
          workArrived.awaitUninterruptibly();
        } else {
          runNextTask(worker, Collections.min(jobs, Job.LEAST_SERVED));
        }
      }
    } finally {
      lock.unlock();
    }
  }

  /// Is entered and left with the lock held, and releases it while the task runs.
  private void runNextTask(int worker, Job job) {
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
      job.code.run(worker, task);
    } catch (Throwable thrown) {
      failure = thrown;
    } finally {
      lock.lock();
    }
    job.servedNanos += System.nanoTime() - start;
    if (failure != null && job.failure == null) {
      job.failure = failure;
      job.started = job.tasks;
      jobs.remove(job);
    }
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
