package dev.galena.ingest.typing;

import dev.galena.column.Constant;
import dev.galena.column.Flat;
import dev.galena.column.Scratch;
import dev.galena.column.Sparse;
import dev.galena.column.SqlType;
import dev.galena.column.Vector;
import dev.galena.function.Arguments;
import dev.galena.function.CallSite;
import dev.galena.function.Functions;
import dev.galena.function.Signature;
import dev.galena.function.Types;
import dev.galena.ingest.source.RawColumn;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/// The casts between stated types that keep every value.
final class Lossless {
  private Lossless() {}

  static boolean casts(SqlType from, SqlType to) {
    if (from.equals(to) || to.equals(SqlType.VARCHAR)) {
      return true;
    }
    if (from.isArray() && to.isArray()) {
      return casts(from.element(), to.element());
    }
    if (Types.isExact(from) && Types.isExact(to)) {
      return (from.isInteger() || !to.isInteger())
          && from.scale() <= to.scale()
          && Types.wholeDigits(from) <= Types.wholeDigits(to);
    }
    if (to.equals(SqlType.DOUBLE)) {
      return from.equals(SqlType.REAL) || (from.isInteger() && !from.equals(SqlType.BIGINT));
    }
    return from.isTime() && to.isTime() && !to.equals(SqlType.DATE);
  }

  /// A type to which both cast.
  static SqlType common(SqlType a, SqlType b) {
    if (a.isArray() && b.isArray()) {
      return common(a.element(), b.element()).array();
    }
    if (a.isNested() && b.isNested()) {
      return SqlType.JSON;
    }
    SqlType common = Types.common(a, b);
    return common != null && casts(a, common) && casts(b, common) ? common : SqlType.VARCHAR;
  }

  static Vector cast(RawColumn column, SqlType to, ZoneId zone, Scratch scratch) {
    SqlType from = Objects.requireNonNull(column.type());
    if (from.equals(to)) {
      return column.values();
    }
    Vector flat = column.values().flatten(scratch);
    Flat values = ColumnSurvey.present(flat, scratch);
    if (values.rows() == 0) {
      return Constant.ofNull(to.physical(), flat.rows());
    }
    Signature signature = new Signature(List.of(from), to);
    CallSite site = new CallSite(signature, Collections.singletonList(null), zone, Instant.EPOCH);
    Vector cast =
        Functions.bind("cast", site)
            .kernel()
            .apply(new Arguments(List.of(values), values.rows(), scratch));
    return flat instanceof Sparse sparse ? Sparse.of(sparse.filled(), cast) : cast;
  }
}
