// Runs ClickHouse in this process. Each input line is a statement as a JSON string; each output
// line is {millis, rows} or {error}. Arguments: the chdb package's folder and the database's folder.
require('node:assert')(parseInt(process.versions.node) >= 26, 'The benchmark needs Node.js 26 or later.');
const readline = require('node:readline');
const { Session } = require(process.argv[2]);

const session = new Session(process.argv[3]);
session.query("SET output_format_json_quote_decimals = 1, output_format_json_quote_64bit_integers = 1");

readline
  .createInterface({ input: process.stdin })
  .on('line', (line) => {
    try {
      const sql = JSON.parse(line);
      const start = performance.now();
      const output = session.query(sql, 'JSONCompact');
      const millis = performance.now() - start;
      console.log(JSON.stringify({ millis, rows: output ? JSON.parse(output).data : [] }));
    } catch (error) {
      console.log(JSON.stringify({ error: error.message }));
    }
  })
  .on('close', () => session.close());
