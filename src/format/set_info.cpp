#include "format/set_info.hpp"

#include <algorithm>
#include <climits>

#include "cave/classic/cave.hpp"
#include "cave/limits.hpp"
#include "format/cave_keys.hpp"
#include "format/classic_parts.hpp"
#include "format/inherited_settings.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

std::string text_in(const Section& section, std::string_view key) {
  return std::string(section.value(key).value_or(""));
}

Parts parts_in(const Section& section, std::string_view key) {
  return Parts(section.value(key).value_or(""));
}

std::size_t backslashes_ending(std::string_view text) {
  return text.size() - (text.find_last_not_of('\\') + 1);
}

std::string story_in(const Section& section) {
  std::string story;
  for (const char letter : section.value("Story").value_or("")) {
    const std::size_t run = letter == 'n' ? backslashes_ending(story) : 0;
    story.resize(story.size() - run + (run / 2));
    story += run % 2 == 1 ? '\n' : letter;
  }
  return story;
}

// Files have both signed and unsigned numbers.
std::uint32_t bits_in(const Section& section, std::string_view key) {
  const std::string_view value = without_remark(section.value(key).value_or(""));
  return static_cast<std::uint32_t>(read_integer(value).value_or(0));
}

// Reads the first numbers of a line, if the section has it, and brings each within its bounds.
void read_bounded(const Section& section, std::string_view key, std::initializer_list<int*> fields,
                  int least, int most, Omissions& omissions) {
  const Line* line = section.find(key);
  if (line == nullptr) {
    return;
  }
  Parts parts(line->value());
  for (int* field : fields) {
    parts.number(*field);
    if (*field < least || *field > most) {
      *field = std::clamp(*field, least, most);
      omissions.add(line->number, in_quotes(line->text) + " is out of range, and counts as " +
                                      with_commas(*field));
    }
  }
  if (!parts.unread().empty() || line->value().empty()) {
    omissions.ignore_end(*line, parts.unread(), parts.complaint());
  }
}

void read_lives(const Section& game, SetInfo& info, Omissions& omissions) {
  read_bounded(game, "Lives", {&info.lives, &info.most_lives}, 1, limits::lives, omissions);
  read_bounded(game, "BonusLife", {&info.bonus_life}, 0, INT_MAX, omissions);
  info.most_lives = std::max(info.most_lives, info.lives);
}

Goals read_goals(const Section& cave, Omissions& omissions) {
  constexpr int highest_goal = 999'999;
  Goals goals;
  read_bounded(cave, keys::goal_diamonds, {&goals.diamonds}, 0, highest_goal, omissions);
  read_bounded(cave, keys::goal_seconds, {&goals.seconds}, 0, highest_goal, omissions);
  return goals;
}

int read_levels(const Section& game, Omissions& omissions) {
  int levels = classic::levels;
  read_bounded(game, "Levels", {&levels}, 1, classic::levels, omissions);
  return levels;
}

// `Tree` is a `Section`, which may be const.
template <typename Tree>
Tree* game_within(Tree& parent) {
  for (Tree& child : parent.sections) {
    if (Tree* game = child.is("game") ? &child : game_within(child)) {
      return game;
    }
  }
  return nullptr;
}

}  // namespace

std::string story_line(std::string_view story) {
  std::string line;
  for (const char letter : story) {
    if (letter == 'n' || letter == '\n') {
      line.append(backslashes_ending(line) + (letter == '\n' ? 1 : 0), '\\');
    }
    line += letter == '\n' ? 'n' : letter;
  }
  return line;
}

Section* find_game(Section& root) {
  return game_within(root);
}

SetInfo read_set_info(const Section& root) {
  const Section* game = game_within(root);
  if (game == nullptr) {
    return {};
  }
  SetInfo info{.name = text_in(*game, "Name"),
               .author = text_in(*game, "Author"),
               .date = text_in(*game, "Date"),
               .description = text_in(*game, "Description"),
               .story = story_in(*game),
               .damage = text_in(*game, keys::damage)};
  Omissions unwanted(0);
  read_lives(*game, info, unwanted);
  return info;
}

bool name_set(Section& root, std::string_view name) {
  Section* game = find_game(root);
  if (game == nullptr) {
    return false;
  }
  // It goes above the caves.
  if (game->find(keys::name) == nullptr) {
    game->lines.insert(game->lines.begin(), {std::string(keys::name) + "="});
    for (Section& child : game->sections) {
      ++child.lines_before;
    }
  }
  game->set(keys::name, name);
  return true;
}

CaveInfo read_cave_info(const CaveEntry& entry) {
  const Section& cave = *entry.section;
  Omissions unwanted(0);
  CaveInfo info{.name = text_in(cave, "Name"),
                .author = text_in(cave, "Author"),
                .description = text_in(cave, "Description"),
                .story = story_in(cave),
                .goals = read_goals(cave, unwanted)};
  parts_in(cave, "Selectable").flag(info.selectable);
  if (entry.inherited) {
    for (const Line* line : entry.inherited->settings()) {
      if (same_word(line->key(), "Intermission")) {
        Parts(line->value()).flag(info.intermission);
      }
    }
  }
  parts_in(cave, "Intermission").flag(info.intermission);
  return info;
}

ReplayInfo read_replay_info(const Section& replay) {
  Omissions unwanted(0);
  return read_replay_info(replay, unwanted);
}

ReplayInfo read_replay_info(const Section& replay, Omissions& omissions) {
  ReplayInfo info{.seed = bits_in(replay, keys::seed),
                  .player = text_in(replay, "Player"),
                  .date = text_in(replay, "Date"),
                  .checksum = bits_in(replay, "CheckSum")};
  read_bounded(replay, keys::level, {&info.level}, 1, classic::levels, omissions);
  if (const Line* seed = replay.find(keys::seed)) {
    const std::optional<std::int64_t> number = read_integer(without_remark(seed->value()));
    if (!number || *number < INT32_MIN || *number > UINT32_MAX) {
      omissions.add(seed->number, in_quotes(seed->text) +
                                      " is not a whole number of 32 bits, and counts as " +
                                      std::to_string(info.seed));
    }
  }
  parts_in(replay, "Score").number(info.score);
  parts_in(replay, "Success").flag(info.success);
  return info;
}

void note_malformed_info(const Section& section, Omissions& omissions) {
  if (section.is("game")) {
    SetInfo info;
    read_lives(section, info, omissions);
    read_levels(section, omissions);
    return;
  }
  read_goals(section, omissions);
  if (const Line* line = section.find("Selectable")) {
    bool selectable = true;
    if (Parts parts(line->value()); !parts.flag(selectable).well_formed()) {
      omissions.ignore(*line, parts.complaint());
    }
  }
}

int read_levels(const Section& game) {
  Omissions unwanted(0);
  return read_levels(game, unwanted);
}

int levels_of(const CaveEntry& entry) {
  if (!is_classic(*entry.section)) {
    return 1;
  }
  return entry.inherited ? entry.inherited->levels : classic::levels;
}

int levels_in(std::span<const CaveEntry> caves) {
  int most = 1;
  for (const CaveEntry& entry : caves) {
    most = std::max(most, levels_of(entry));
  }
  return most;
}

}  // namespace rockfall::format
