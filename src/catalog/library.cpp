#include "catalog/library.hpp"

#include <fmt/core.h>

#include "base/containers.hpp"
#include "catalog/read_layout.hpp"
#include "catalog/toml_reader.hpp"

namespace boardprint {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> toml_files(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code fault;
  // Messages name the real file, not the link by which it was reached.
  for (const auto& entry : fs::directory_iterator(fs::canonical(folder, fault), fault)) {
    if (entry.path().extension() == ".toml") files.push_back(entry.path());
  }
  if (fault) {
    throw Error(fmt::format("cannot read the folder {}: {}", folder.string(), fault.message()),
                "Build or install boardprint again.");
  }
  return sorted_set(std::move(files));
}

bool is_path(const std::string& name) {
  return contains(name, '/') || lowercase(name).ends_with(".toml");
}

const fs::path* by_stem(const std::vector<fs::path>& files, const std::string& name) {
  return find_if(
      files, [&](const fs::path& file) { return folded(file.stem().string()) == folded(name); });
}

Strings stems(const std::vector<fs::path>& files) {
  Strings names;
  for (const fs::path& file : files) names.push_back(file.stem().string());
  return names;
}

}  // namespace

Library Library::beside_program() {
  std::error_code fault;
  const fs::path folder = fs::read_symlink("/proc/self/exe", fault).parent_path();
  const fs::path built = folder / "share" / "boardprint";
  return Library(fs::exists(built, fault) ? built : folder.parent_path() / "share" / "boardprint");
}

std::vector<fs::path> Library::layouts() const { return toml_files(root_ / "layouts"); }

fs::path Library::find_layout(const std::string& name) const {
  if (is_path(name)) return name;
  const std::vector<fs::path> files = layouts();
  if (const fs::path* file = by_stem(files, name)) return *file;

  Strings known = stems(files);
  for (const fs::path& file : files) {
    const Strings names = names_in(read_toml(file));
    if (any_of(names, [&](const std::string& other) { return folded(other) == folded(name); })) {
      return file;
    }
    append(known, names);
  }
  const std::string guess = did_you_mean(name, known);
  throw Error(
      fmt::format("there is no game \"{}\"", name),
      (guess.starts_with("Did") ? guess + " " : "") + "\"boardprint list\" shows them all.");
}

fs::path Library::find_template(const std::string& name) const {
  if (is_path(name)) return name;
  const std::vector<fs::path> files = toml_files(root_ / "templates");
  if (const fs::path* file = by_stem(files, name)) return *file;
  throw Error(fmt::format("there is no template \"{}\"", name), did_you_mean(name, stems(files)));
}

}  // namespace boardprint
