#include "format/classic/inherited_settings.hpp"

#include <utility>

#include "cave/limits.hpp"
#include "format/classic/keys.hpp"

namespace rockfall::format {
namespace {

void keep(const Line& line, std::vector<const Line*>& lines, std::size_t& bytes) {
  if (bytes <= limits::inherited_bytes) {
    bytes += line.text.size();
    lines.push_back(&line);
  }
}

Section section_of(std::string_view name, const std::vector<const Line*>& lines) {
  Section section(name);
  for (const Line* line : lines) {
    section.lines.push_back(*line);
  }
  return section;
}

}  // namespace

std::shared_ptr<const InheritedSettings> inherit(std::shared_ptr<const InheritedSettings> outer,
                                                 const Section& section) {
  const Line* version = section.find("Version");
  const std::vector<const Section*> codes = section.sections_named("mapcodes");
  const bool adds = version != nullptr || !codes.empty() || section.is("game");
  if (outer && (!adds || section.sections.empty())) {
    return outer;
  }
  InheritedSettings inherited = outer ? *outer : InheritedSettings{};
  if (version != nullptr && inherited.version == nullptr) {
    inherited.version = version;
    inherited.bytes += version->text.size();
  }
  for (const Section* table : codes) {
    for (const Line& line : table->lines) {
      if (!line.is_comment()) {
        keep(line, inherited.map_codes, inherited.bytes);
      }
    }
  }
  for (const Line& line : section.lines) {
    if (section.is("game") && is_classic_setting(line.key())) {
      keep(line, inherited.settings, inherited.bytes);
    }
  }
  return std::make_shared<const InheritedSettings>(std::move(inherited));
}

Section wrapper_for(const InheritedSettings& inherited) {
  Section file("BDCFF");
  if (inherited.version != nullptr) {
    file.lines.push_back(*inherited.version);
  }
  if (!inherited.map_codes.empty()) {
    file.add(section_of("mapcodes", inherited.map_codes));
  }
  file.add(section_of("game", inherited.settings));
  return file;
}

}  // namespace rockfall::format
