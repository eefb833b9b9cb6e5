// `rockfall trace`: the hash of each frame of a classic game, to compare with another engine's.
#include "base/hash.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "format/any_cave.hpp"
#include "format/moves.hpp"
#include "play/game.hpp"

namespace rockfall::cli {
namespace {

void print_frame(const play::Game& game, bool json) {
  const int frame = game.status().steps;
  if (json) {
    print_json({{"frame", frame}, {"hash", hex_of(game.hash())}});
  } else {
    print(std::to_string(frame) + " " + hex_of(game.hash()) + "\n");
  }
}

}  // namespace

Exit run_trace(const Arguments& arguments) {
  // Tables of traces write a dash for no moves.
  const Result<Moves> moves = format::read_moves(arguments.moves == "-" ? "" : arguments.moves);
  if (!moves) {
    return refuse_usage("--moves: " + moves.error().message);
  }
  const Result<CaveFile> file = load_cave_file(arguments.file);
  const Result<format::CaveEntry> entry = file ? file->at(arguments.cave) : file.error();
  if (!entry) {
    return refuse_file(entry.error(), arguments.file);
  }
  if (!format::is_classic(*entry->section)) {
    return refuse_file(
        {"trace is for classic caves, and this one has a Rules line; use rockfall replay",
         entry->section->line},
        arguments.file);
  }
  const Result<AnyCave> cave = format::read_any_cave(*entry, arguments.level.value_or(file->level),
                                                     arguments.seed.value_or(file->seed));
  if (!cave) {
    return refuse_file(cave.error(), arguments.file);
  }
  play::Game game(*cave);
  print_frame(game, arguments.json);
  Events unheard;
  for (std::size_t played = 0; played < moves->size() && !game.halted(); ++played) {
    unheard.clear();
    game.advance((*moves)[played], unheard);
    print_frame(game, arguments.json);
  }
  return Exit::done;
}

}  // namespace rockfall::cli
