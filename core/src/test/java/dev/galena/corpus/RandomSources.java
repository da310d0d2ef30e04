package dev.galena.corpus;

import dev.galena.corpus.RandomTables.Column;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Seeded leaves of a FROM clause, without their aliases.
record RandomSources(Random random, RandomTables tables, RandomExpressions expressions) {
  private static final Relation COLUMN_LIST =
      new Relation(
          "(SELECT column_name AS name, ordinal_position AS place FROM information_schema.columns"
              + " WHERE table_name IN ('labels', 'recent'))",
          List.of(new Column("name", Sort.TEXT), new Column("place", Sort.INT)),
          30);

  Relation next() {
    return switch (random.nextInt(50)) {
      case 0, 1 -> values();
      case 2 -> series();
      case 3, 4 -> sharedColumns();
      case 5 -> random.nextInt(3) == 0 ? COLUMN_LIST : table("nobody", 1);
      case 6, 7, 8 -> table(pick("events", "recent"), tables.rows() * 3L / 2);
      case 9, 10, 11, 12, 13 -> table("dim", RandomTables.DIM_ROWS);
      default -> table(pick("e", "e", "e", "f"), tables.rows());
    };
  }

  private static Relation table(String name, long rows) {
    return new Relation(name, RandomTables.COLUMNS, rows);
  }

  private Relation values() {
    List<Column> columns =
        List.of(
            new Column("a", Sort.ID),
            new Column("b", RandomTables.pick(RandomExpressions.LIKELY_SORTS, random)));
    int count = random.nextInt(1, 6);
    String rows =
        IntStream.range(0, count)
            .mapToObj(row ->
                columns.stream()
                    .map(column ->
                        row > 0 && random.nextInt(6) == 0
                            ? "NULL"
                            : expressions.literal(column.sort()))
                    .collect(Collectors.joining(", ", "(", ")")))
            .collect(Collectors.joining(", "));
    return new Relation("(SELECT * FROM (VALUES " + rows + ") v (a, b))", columns, count);
  }

  private Relation series() {
    Sort sort = pick(Sort.INT, Sort.TIMESTAMP, Sort.INSTANT);
    String arguments =
        sort == Sort.INT
            ? "‹%d›, ‹%d›".formatted(random.nextInt(4), random.nextInt(12))
            : "%s, %s, INTERVAL '1 day'"
                .formatted(expressions.literal(sort), expressions.literal(sort));
    return new Relation(
        "(SELECT * FROM generate_series(" + arguments + ") s (v))",
        List.of(new Column("v", sort)),
        12);
  }

  /// A join by USING or NATURAL, in which each left row has at most one match.
  private Relation sharedColumns() {
    List<Column> all = RandomExpressions.comparable(RandomTables.COLUMNS);
    List<Column> keys =
        Stream.of(all.get(1), RandomTables.pick(all, random))
            .skip(random.nextInt(2))
            .distinct()
            .toList();
    String names = keys.stream().map(Column::name).collect(Collectors.joining(", "));
    String join = pick("JOIN", "LEFT JOIN", "RIGHT JOIN", "FULL JOIN");
    String right =
        "(SELECT %s, count(*) AS n FROM %s GROUP BY %1$s) r"
            .formatted(names, pick("f", "dim", "nobody"));
    return new Relation(
        random.nextBoolean()
            ? "(SELECT * FROM e NATURAL %s %s)".formatted(join, right)
            : "(SELECT * FROM e %s %s USING (%s))".formatted(join, right, names),
        Stream.concat(RandomTables.COLUMNS.stream(), Stream.of(new Column("n", Sort.INT))).toList(),
        tables.rows() * 3L / 2);
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
