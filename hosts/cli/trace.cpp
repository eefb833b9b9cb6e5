// `rockfall trace`: the hash of each frame of a classic game, to compare with another engine's.
#include "cave/hash.hpp"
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
  const Result<format::Section> root = load_cave_file(arguments.file);
  if (!root) {
    return refuse_input(located(root.error(), arguments.file));
  }
  const std::vector<format::CaveEntry> entries = format::caves_in(*root);
  if (const int total = static_cast<int>(entries.size()); arguments.cave > total) {
    return refuse_input(located(no_such_cave(arguments.cave, total), arguments.file));
  }
  const format::CaveEntry& entry = entries[arguments.cave - 1];
  if (!format::is_classic(*entry.section)) {
    return refuse_input(
        located({"trace is for classic caves, and this one has a Rules line; use rockfall replay",
                 entry.section->line},
                arguments.file));
  }
  const Result<AnyCave> cave = format::read_any_cave(entry, arguments.level.value_or(1),
                                                     static_cast<std::uint32_t>(arguments.seed));
  if (!cave) {
    return refuse_input(located(cave.error(), arguments.file));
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
