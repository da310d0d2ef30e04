package dev.galena.engine.group;

/// A range of entity ids. The NULL entity, id 0, is a slice of its own.
public record Slice(int firstId, int width) {
  public int endId() {
    return firstId + width;
  }
}
