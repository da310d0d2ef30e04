package dev.galena.sql.syntax;

import dev.galena.column.Field;
import dev.galena.column.SqlType;
import java.util.List;
import java.util.Map;

/// One action of ALTER TABLE.
public sealed interface Alteration {
  record AddColumn(Field column, boolean ifNotExists) implements Alteration {}

  record DropColumn(String column, boolean ifExists) implements Alteration {}

  record RenameColumn(String column, String name) implements Alteration {}

  record WidenColumn(String column, SqlType type) implements Alteration {}

  record Rename(String name) implements Alteration {}

  /// As the options of CREATE TABLE. One that is reset has no value.
  record SetOptions(Map<String, List<String>> options) implements Alteration {}
}
