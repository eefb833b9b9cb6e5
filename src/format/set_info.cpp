#include "format/set_info.hpp"

#include <algorithm>

#include "cave/classic/cave.hpp"
#include "cave/limits.hpp"
#include "format/cave_keys.hpp"
#include "format/classic/inherited_settings.hpp"
#include "format/classic/parts.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

std::string text_in(const Section& section, std::string_view key) {
  return std::string(section.value(key).value_or(""));
}

Parts parts_in(const Section& section, std::string_view key) {
  return Parts(section.value(key).value_or(""));
}

std::string story_in(const Section& section) {
  std::string story;
  for (const char letter : section.value("Story").value_or("")) {
    if (letter == 'n' && story.ends_with('\\')) {
      story.back() = '\n';
    } else {
      story += letter;
    }
  }
  return story;
}

// Files have both signed and unsigned numbers.
std::uint32_t bits_in(const Section& section, std::string_view key) {
  return static_cast<std::uint32_t>(section.integer(key).value_or(0));
}

const Section* first_game(const Section& parent) {
  for (const Section& child : parent.sections) {
    if (const Section* game = child.is("game") ? &child : first_game(child)) {
      return game;
    }
  }
  return nullptr;
}

}  // namespace

SetInfo read_set_info(const Section& root) {
  const Section* game = first_game(root);
  if (game == nullptr) {
    return {};
  }
  SetInfo info{.name = text_in(*game, "Name"),
               .author = text_in(*game, "Author"),
               .date = text_in(*game, "Date"),
               .description = text_in(*game, "Description"),
               .story = story_in(*game)};
  parts_in(*game, "Lives").number(info.lives).number(info.most_lives);
  parts_in(*game, "BonusLife").number(info.bonus_life);
  info.lives = std::clamp(info.lives, 1, limits::lives);
  info.most_lives = std::clamp(info.most_lives, info.lives, limits::lives);
  info.bonus_life = std::max(info.bonus_life, 0);
  return info;
}

CaveInfo read_cave_info(const CaveEntry& entry) {
  const Section& cave = *entry.section;
  CaveInfo info{.name = text_in(cave, "Name"),
                .author = text_in(cave, "Author"),
                .description = text_in(cave, "Description"),
                .story = story_in(cave)};
  parts_in(cave, "Selectable").flag(info.selectable);
  if (entry.inherited) {
    for (const Line* line : entry.inherited->settings) {
      if (same_word(line->key(), "Intermission")) {
        Parts(line->value()).flag(info.intermission);
      }
    }
  }
  parts_in(cave, "Intermission").flag(info.intermission);
  return info;
}

ReplayInfo read_replay_info(const Section& replay) {
  ReplayInfo info{.seed = bits_in(replay, keys::seed),
                  .player = text_in(replay, "Player"),
                  .date = text_in(replay, "Date"),
                  .checksum = bits_in(replay, "CheckSum")};
  parts_in(replay, keys::level).number(info.level);
  info.level = std::clamp(info.level, 1, classic::levels);
  parts_in(replay, "Score").number(info.score);
  parts_in(replay, "Success").flag(info.success);
  return info;
}

}  // namespace rockfall::format
