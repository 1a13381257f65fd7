// The CSV reader, which JavaScript feeds with slices of UTF-8.

#include <emscripten/bind.h>

#include <memory>

#include "job.hpp"
#include "outcome.hpp"
#include "table/csv/reader.hpp"
#include "table/limits.hpp"

namespace featureboost {

void members(Dialect& dialect, auto&& member) {
  member("delimiter", dialect.delimiter);
  member("decimal", dialect.decimal);
  member("dateOrder", dialect.date_order);
  member("header", dialect.header);
  member("skipLines", dialect.skip_lines);
  member("missing", dialect.missing);
}

namespace {

struct CsvStream {
  explicit CsvStream(CsvOptions options) : reader(std::move(options)) {}

  CsvReader reader;
  std::vector<std::uint8_t> slice;
};

Js start_csv(double byte_count, const Js& options) {
  return outcome([&] {
    check_file_size(byte_count);
    return Js(std::make_shared<CsvStream>(csv_options(from_js<Value>(options, "options"))));
  });
}

Js read(CsvStream& stream, const Js& bytes) {
  return outcome([&] {
    from_js(bytes, stream.slice, "bytes");
    stream.reader.read({reinterpret_cast<const char*>(stream.slice.data()), stream.slice.size()});
    return Js::undefined();
  });
}

Js end_pass(CsvStream& stream) {
  return outcome([&] { return Js(stream.reader.end_pass()); });
}

Js finish_csv(const std::shared_ptr<CsvStream>& stream) {
  return outcome([&] {
    auto job = std::make_unique<Job>();
    stream->reader.finish(job->work);
    job->result = [stream] {
      CsvResult& read = stream->reader.result();
      Js result = Js::object();
      result.set("dialect", to_js(read.dialect));
      result.set("table", std::make_shared<Table>(std::move(read.table)));
      return result;
    };
    return Js(std::move(job));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(read_csv) {
  emscripten::class_<CsvStream>("CsvStream")
      .smart_ptr<std::shared_ptr<CsvStream>>("SharedCsvStream")
      .function("read", &read)
      .function("endPass", &end_pass);
  emscripten::function("startCsv", &start_csv);
  emscripten::function("finishCsv", &finish_csv);
}

}  // namespace featureboost
