package dev.galena.segment;

import java.util.List;
import java.util.UUID;

/// What a segment says about itself.
///
/// @param identity tells this file from every other
/// @param idDictionary the number of the dictionary that gave the entity's ids, or [#NO_DICTIONARY]
/// @param sortOrder the permanent numbers of the columns that order the rows. If there is an id
///     dictionary, the first is the entity.
public record SegmentHeader(
    UUID identity, int rows, long idDictionary, int shard, List<Integer> sortOrder) {
  public static final long NO_DICTIONARY = -1;

  public SegmentHeader {
    sortOrder = List.copyOf(sortOrder);
  }

  boolean isEntity(int column) {
    return idDictionary != NO_DICTIONARY && sortOrder.getFirst() == column;
  }
}
