import module java.base;

/// Runs google-java-format, which takes no folders, on every Java source file of the checkout.
/// Arguments: the formatter's jar, then its options.
void main(String[] arguments) throws IOException, InterruptedException {
  var command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java", "-jar"));
  command.addAll(List.of(arguments));
  PathMatcher sources = FileSystems.getDefault().getPathMatcher("glob:./{.ci,*/src}/**.java");
  try (Stream<Path> files = Files.walk(Path.of("."))) {
    files.filter(sources::matches).forEach(file -> command.add(file.toString()));
  }
  if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
    System.err.println("The files above are not formatted. Run: mvn -N verify -Pformat");
    System.exit(1);
  }
}
