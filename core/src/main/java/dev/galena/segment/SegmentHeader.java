package dev.galena.segment;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/// What a segment says about itself.
///
/// @param identity tells this file from every other
/// @param idDictionary the number of the dictionary that gave the entity's ids, or [#NO_DICTIONARY]
/// @param sortOrder the permanent numbers of the columns that order the rows. If there is an id
///   dictionary, the first is the entity.
public record SegmentHeader(
    UUID identity, int rows, long idDictionary, int shard, List<Integer> sortOrder) {
  public static final long NO_DICTIONARY = -1;

  public SegmentHeader {
    sortOrder = List.copyOf(sortOrder);
  }

  static SegmentHeader read(ByteBuffer footer) {
    UUID identity = new UUID(footer.getLong(), footer.getLong());
    int rows = footer.getInt();
    long idDictionary = footer.getLong();
    int shard = footer.getInt();
    List<Integer> sortOrder = new ArrayList<>();
    for (int left = footer.getInt(); left > 0; left--) {
      sortOrder.add(footer.getInt());
    }
    return new SegmentHeader(identity, rows, idDictionary, shard, sortOrder);
  }

  void write(Output footer) {
    footer.putLong(identity.getMostSignificantBits());
    footer.putLong(identity.getLeastSignificantBits());
    footer.putInt(rows);
    footer.putLong(idDictionary);
    footer.putInt(shard);
    footer.putInt(sortOrder.size());
    sortOrder.forEach(footer::putInt);
  }

  boolean isEntity(int column) {
    return idDictionary != NO_DICTIONARY && sortOrder.getFirst() == column;
  }
}
