// What a file says about its set, its caves and its replays, beside how they play. All of the text
// is the file's own, and a story may hold line breaks.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "cave/goals.hpp"
#include "format/cave_file.hpp"
#include "format/omissions.hpp"

namespace rockfall::format {

struct SetInfo {
  std::string name;
  std::string author;
  std::string date;
  std::string description;
  std::string story;
  std::string damage;    // Why some caves of its file are missing, or empty.
  int lives = 3;         // At least 1.
  int most_lives = 9;    // At least `lives`.
  int bonus_life = 500;  // The points that earn a life; 0 for never.
};

struct CaveInfo {
  std::string name;
  std::string author;
  std::string description;
  std::string story;
  Goals goals;             // Each is 0 if the cave does not have it.
  bool selectable = true;  // A game may start here.
  bool intermission = false;
};

struct ReplayInfo {
  int level = 1;  // From 1 to 5.
  std::uint32_t seed = 0;
  std::string player;
  std::string date;
  int score = 0;
  bool success = false;
  std::uint32_t checksum = 0;  // Of the start grid; 0 if unknown.
};

// A story as the value of its line, in which \n stands for a line break. Any other backslashes
// just before an n are doubled.
std::string story_line(std::string_view story);

// The first [game], which describes the set; or null.
Section* find_game(Section& root);
// From the first [game].
SetInfo read_set_info(const Section& root);
// Gives that [game] a name. False if there is none.
bool name_set(Section& root, std::string_view name);
CaveInfo read_cave_info(const CaveEntry& entry);
ReplayInfo read_replay_info(const Section& replay);
// The same, and notes a level or a seed that could not be used.
ReplayInfo read_replay_info(const Section& replay, Omissions& omissions);
// Notes the values in a [game] or a [cave] that the functions here cannot use.
void note_malformed_info(const Section& section, Omissions& omissions);

// How many levels a [game] says that its classic caves have: from 1 to 5, and 5 if it does not say.
int read_levels(const Section& game);
// That number for a classic cave, and 1 under our own rules. A cave can still be read at any level.
int levels_of(const CaveEntry& entry);
// The most that any of these caves has.
int levels_in(std::span<const CaveEntry> caves);

}  // namespace rockfall::format
