package dev.galena.function.aggregate;

import dev.galena.column.Mask;
import dev.galena.column.Physical;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.Texts;
import dev.galena.column.Vector;
import dev.galena.column.VectorBuilder;
import java.nio.ByteBuffer;
import java.util.List;

/// `string_agg`, in the order of arrival. A group holds each delimiter and value as an entry, so
/// that the first delimiter can be left out after any merge.
final class JoinedText extends ByteLists {
  private static final Texts COMMA = new Texts(new byte[] {','}, new int[] {0, 1}, 1);
  private static final Texts NOTHING = new Texts(new byte[0], new int[2], 1);

  @Override
  public void add(Groups groups, List<Vector> inputs, Scratch scratch) {
    FilledRows filled = FilledRows.of(groups, inputs, 1, scratch);
    Texts values = (Texts) filled.flat(0, scratch);
    Vector delimiters = inputs.size() > 1 ? filled.inputs().get(1).flatten(scratch) : null;
    int[] ids = filled.groups().byRow(scratch);
    for (int row = 0, next = 0; row < values.rows(); row++) {
      switch (delimiters) {
        case null -> appendEntry(ids[row], COMMA, 0);
        case Sparse(Mask given, Vector texts) -> {
          boolean isNull = !given.get(row);
          appendEntry(ids[row], isNull ? NOTHING : (Texts) texts, isNull ? 0 : next++);
        }
        default -> appendEntry(ids[row], (Texts) delimiters, row);
      }
      appendEntry(ids[row], values, row);
    }
  }

  @Override
  public Vector finish(int first, int length, Scratch scratch) {
    VectorBuilder results = new VectorBuilder(Physical.TEXT);
    for (int group = first; group < first + length; group++) {
      ByteBuffer entries = list(group);
      if (!entries.hasRemaining()) {
        results.appendNull();
        continue;
      }
      byte[] text = new byte[entries.remaining()];
      int end = 0;
      entries.position(Integer.BYTES + entries.getInt(0));
      while (entries.hasRemaining()) {
        int size = entries.getInt();
        entries.get(text, end, size);
        end += size;
      }
      results.appendText(text, 0, end);
    }
    return results.build();
  }
}
