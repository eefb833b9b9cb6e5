#include "format/classic/heritage.hpp"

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

std::shared_ptr<const Heritage> inherit(std::shared_ptr<const Heritage> outer,
                                        const Section& section) {
  const Line* version = section.find("Version");
  const std::vector<const Section*> codes = section.sections_named("mapcodes");
  const bool adds = version != nullptr || !codes.empty() || section.is("game");
  if (outer && (!adds || section.sections.empty())) {
    return outer;
  }
  Heritage heritage = outer ? *outer : Heritage{};
  if (version != nullptr && heritage.version == nullptr) {
    heritage.version = version;
    heritage.bytes += version->text.size();
  }
  for (const Section* table : codes) {
    for (const Line& line : table->lines) {
      if (!line.is_comment()) {
        keep(line, heritage.map_codes, heritage.bytes);
      }
    }
  }
  for (const Line& line : section.lines) {
    if (section.is("game") && is_classic_setting(line.key())) {
      keep(line, heritage.settings, heritage.bytes);
    }
  }
  return std::make_shared<const Heritage>(std::move(heritage));
}

Section wrapper_for(const Heritage& heritage) {
  Section file("BDCFF");
  if (heritage.version != nullptr) {
    file.lines.push_back(*heritage.version);
  }
  if (!heritage.map_codes.empty()) {
    file.add(section_of("mapcodes", heritage.map_codes));
  }
  file.add(section_of("game", heritage.settings));
  return file;
}

}  // namespace rockfall::format
