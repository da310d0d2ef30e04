package dev.galena;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlScriptTest {
  @Test
  void cutsAtSemicolonsOutsideQuotesAndComments() {
    assertThat(
            SqlScript.split(
                """
                -- first; of three
                SELECT 'a;''b', E'\\';', "c;" /* ; /* ; */ ; */ FROM t;;
                SELECT '😀' ; SELECT 3 -- the end;
                """))
        .containsExactly(
            "SELECT 'a;''b', E'\\';', \"c;\" /* ; /* ; */ ; */ FROM t", "SELECT '😀'", "SELECT 3");
  }

  @Test
  void cutsRightlyAfterComments() {
    assertThat(SqlScript.split("/* a */ SELECT 1 /**/; /* b *//* c */SELECT 2; /* d */"))
        .containsExactly("SELECT 1", "SELECT 2");
  }

  @Test
  void keepsAnUnclosedRestAsTheLastStatement() {
    assertThat(SqlScript.split("SELECT 1; SELECT 'a; b"))
        .containsExactly("SELECT 1", "SELECT 'a; b");
    assertThat(SqlScript.split("SELECT 1 /* a; b")).containsExactly("SELECT 1 /* a; b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-- a", "SELECT 1;", "SELECT 1; /* a */ -- b"})
  void complete(String text) {
    assertThat(SqlScript.isComplete(text)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"SELECT 1", "SELECT ';", "SELECT \"a;", "SELECT 1 -- ;", "SELECT 1; /* ;"})
  void incomplete(String text) {
    assertThat(SqlScript.isComplete(text)).isFalse();
  }
}
