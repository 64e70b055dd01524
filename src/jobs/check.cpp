// Reads layouts and plays all their examples, going on past every fault.
#include <fmt/core.h>

#include "base/containers.hpp"
#include "catalog/read_layout.hpp"
#include "jobs/json.hpp"
#include "jobs/reports.hpp"

namespace boardprint {
namespace {

Json in_json(const Problems& problems) {
  Json all = Json::array();
  for (const Problem& problem : problems) {
    all.push_back({{"file", problem.where.file ? problem.where.file->path : ""},
                   {"line", problem.where.line},
                   {"column", problem.where.column},
                   {"message", problem.message},
                   {"hint", problem.hint}});
  }
  return all;
}

}  // namespace

CheckReport check_layouts(const Library& library, const Strings& names) {
  CheckReport report;
  std::vector<std::filesystem::path> files;
  if (names.empty()) files = library.layouts();
  for (const std::string& name : names) {
    std::error_code ignored;
    const bool is_file = std::filesystem::is_regular_file(name, ignored);
    collecting(report.errors, [&] {
      files.push_back(is_file ? std::filesystem::path(name) : library.find_layout(name));
    });
  }
  for (const auto& file : files) {
    ++report.layouts;
    collecting(report.errors, [&] {
      const Layout layout = read_layout(file);
      report.examples += layout.examples;
      append(report.errors, layout.wrong_examples);
      append(report.warnings, layout.warnings);
    });
  }
  return report;
}

std::string CheckReport::summary(Voice voice) const {
  if (voice == Voice::json) {
    return written({{"layouts", layouts},
                    {"examples", examples},
                    {"errors", in_json(errors)},
                    {"warnings", in_json(warnings)}});
  }
  return fmt::format("Checked {} in {}: {}, {}.\n", counted(examples, "example"),
                     counted(layouts, "layout"), counted(count_of(errors), "error"),
                     counted(count_of(warnings), "warning"));
}

}  // namespace boardprint
