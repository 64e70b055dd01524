#include "support/navigation.hpp"

#include <nlohmann/json.hpp>

namespace boardprint::test {

Navigation navigation_in(const Scratch& scratch, const std::string& pdf) {
  using nlohmann::json;
  const json file = json::parse(scratch.shell("qpdf --json=2 " + pdf).out);
  const auto object = [&](const json& name) -> const json& {
    return file["qpdf"][1]["obj:" + name.get<std::string>()]["value"];
  };
  std::map<json, int> number_of;
  for (const json& page : file["pages"]) number_of[page["object"]] = page["pageposfrom1"];

  Navigation found;
  for (const json& page : file["pages"]) {
    found.labels.push_back(page["label"]["/P"].get<std::string>().substr(2));
    const json& entries = object(page["object"]);
    const double height = entries["/MediaBox"][3];
    for (const json& name : entries.value("/Annots", json::array())) {
      const std::array<double, 4> box = object(name)["/Rect"];
      found.links.push_back({page["pageposfrom1"],
                             {Length::from_pt(box[0]), Length::from_pt(height - box[3]),
                              Length::from_pt(box[2]), Length::from_pt(height - box[1])},
                             number_of.at(object(name)["/Dest"][0])});
    }
  }
  for (const json& bookmark : file["outlines"]) {
    found.bookmarks.emplace_back(bookmark["title"], bookmark["destpageposfrom1"]);
  }
  return found;
}

}  // namespace boardprint::test
