// Tables of recorded games, and the same record of a game as our engine plays it.
#pragma once

#include <gtest/gtest.h>

#include <sstream>

#include "base/hash.hpp"
#include "classic/engine.hpp"
#include "support/files.hpp"

namespace rockfall::classic {

using Row = std::vector<std::string>;

inline Row split(const std::string& text, char separator) {
  Row parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) {
    parts.push_back(part == "-" ? "" : part);
  }
  return parts;
}

inline std::vector<Row> table_in(const std::string& path, std::size_t expected_rows) {
  std::vector<Row> rows;
  for (const std::string& line : split(test::contents_of(path), '\n')) {
    rows.push_back(split(line, '\t'));
  }
  EXPECT_GT(rows.size(), expected_rows) << path;
  return rows.empty() ? rows : std::vector(rows.begin() + 1, rows.end());
}

// The columns from `start_hash` to `ticks`.
inline Row trace_of(const Cave& cave, const Moves& moves) {
  constexpr std::string_view base64 =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  constexpr std::array standings{"waiting", "alive", "dead", "timeout", "exited"};
  constexpr int frames_to_a_checkpoint = 200;
  State state = start(cave);
  const std::uint64_t start_hash = hash_of(state);
  std::uint64_t hash = start_hash;
  std::string checkpoints;
  std::string ticks;
  Events events;
  for (std::size_t played = 0; played < moves.size() && !has_halted(state); ++played) {
    events.clear();
    advance(state, moves[played], events);
    hash = hash_of(state);
    ticks += base64[(hash ^ (hash >> 32)) % base64.size()];
    if (state.frames % frames_to_a_checkpoint == 0) {
      checkpoints.append(checkpoints.empty() ? "" : ",");
      checkpoints.append(std::to_string(state.frames)).append(":").append(hex_of(hash));
    }
  }
  return {hex_of(start_hash),
          checkpoints,
          std::to_string(state.frames),
          hex_of(hash),
          standings.at(static_cast<std::size_t>(state.miner_status)),
          std::to_string(state.score),
          std::to_string(state.diamonds),
          std::to_string(state.clock),
          std::to_string(status_of(state).score),
          ticks};
}

}  // namespace rockfall::classic
