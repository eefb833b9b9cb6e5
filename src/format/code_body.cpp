#include "format/code_body.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "cave/limits.hpp"
#include "format/any_cave.hpp"
#include "format/cave_file.hpp"
#include "format/moves.hpp"
#include "format/range_coder.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

enum class Kind : std::uint8_t { dash, rockfall, classic };

constexpr std::string_view cell_symbols = " .wWrdPXQoOq";
static_assert(std::ranges::all_of(cell_table,
                                  [](const CellFacts& facts) {
                                    return cell_symbols.find(facts.symbol) !=
                                           std::string_view::npos;
                                  }),
              "A link must be able to hold every cell.");

constexpr int byte_bits = 8;
constexpr int cell_bits = 4;
constexpr int move_bits = 6;
constexpr int longest_wait = (1 << move_bits) - 1;
constexpr int fire_bit = 16;
constexpr int give_up_bit = 32;

// All that a code holds, not yet checked.
struct Fields {
  std::uint32_t kind = 0;
  std::uint32_t number = 0;
  std::uint32_t assisted = 0;
  std::uint32_t level = 0;
  std::uint32_t seed = 0;
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::uint32_t quota = 0;
  std::uint32_t seconds = 0;
  std::uint32_t tick_ms = 0;
  std::uint32_t text_bytes = 0;
  std::uint32_t steps = 0;
  std::string text;   // The name of one of our caves, or the file of a classic one.
  std::string cells;  // Both have one symbol a byte.
  std::string moves;

  [[nodiscard]] bool classic() const { return kind == static_cast<int>(Kind::classic); }
};

void code_text(RangeCoder& coder, std::string& text) {
  Model model(byte_bits, 1 << byte_bits);
  int before = 0;
  for (char& letter : text) {
    before = coder.code(model, before, static_cast<std::uint8_t>(letter));
    letter = static_cast<char>(before);
  }
}

void code_cells(RangeCoder& coder, std::string& cells, std::size_t width) {
  constexpr int edge = 1 << (2 * cell_bits);
  Model model(cell_bits, edge + 1);
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const bool on_edge = at < width || at + width >= cells.size() || (at + 1) % width <= 1;
    const int context = on_edge ? edge : (cells[at - width] << cell_bits) + cells[at - 1];
    cells[at] = static_cast<char>(coder.code(model, context, cells[at]));
  }
}

// A held key gives the same wait and the same command again and again, so each predicts the next.
void code_moves(RangeCoder& coder, std::string& moves) {
  Model waits(move_bits, 1 << move_bits);
  Model commands(move_bits, 2 << move_bits);
  int last_wait = 0;
  int last_command = 0;
  for (std::size_t at = 0; at < moves.size();) {
    const std::string_view ahead = std::string_view(moves).substr(at, longest_wait);
    const std::size_t idle = std::min(ahead.find_first_not_of('\0'), ahead.size());
    const int wait = coder.code(waits, last_wait, static_cast<int>(idle));
    at += wait;
    if (wait < longest_wait && at < moves.size()) {
      const int context = (2 * last_command) + (wait == last_wait ? 1 : 0);
      last_command = coder.code(commands, context, moves[at]);
      moves[at++] = static_cast<char>(last_command);
    }
    last_wait = wait;
  }
}

// The sizes come first, so that nothing past a limit is ever unpacked.
std::optional<Error> code_fields(RangeCoder& coder, Fields& fields) {
  coder.code_numbers({&fields.kind, &fields.assisted, &fields.level, &fields.seed, &fields.number,
                      &fields.width, &fields.height, &fields.quota, &fields.seconds,
                      &fields.tick_ms, &fields.text_bytes, &fields.steps});
  if (std::optional<Error> error = check_sides(fields.width, fields.height, 0)) {
    return error;
  }
  if (fields.steps > limits::replay_steps) {
    return too_many_steps(0);
  }
  const std::uint32_t area = fields.width * fields.height;
  if (fields.text_bytes > limits::unpacked_link_bytes - area) {
    return Error{"the cave unpacks to more than the limit of " +
                 with_commas(limits::unpacked_link_bytes / limits::megabyte) + " MB"};
  }
  fields.text.resize(fields.text_bytes);
  fields.cells.resize(area);
  fields.moves.resize(fields.steps);
  code_text(coder, fields.text);
  code_cells(coder, fields.cells, fields.width);
  code_moves(coder, fields.moves);
  return std::nullopt;
}

void describe_own(const Cave& cave, Fields& fields) {
  fields.kind = static_cast<int>(cave.rules == Rules::dash ? Kind::dash : Kind::rockfall);
  fields.width = cave.cells.width();
  fields.height = cave.cells.height();
  fields.quota = cave.quota;
  fields.seconds = cave.seconds;
  fields.tick_ms = cave.tick_ms;
  fields.text = cave.name;
  for (const Cell cell : cave.cells.values()) {
    fields.cells += static_cast<char>(cell_symbols.find(symbol_of(cell)));
  }
}

// The cave is written as a file's section and read back, so that it gets every check that a file
// does.
Result<AnyCave> own_cave(const Fields& fields) {
  Cave cave{.name = fields.text,
            .rules = fields.kind == static_cast<int>(Kind::dash) ? Rules::dash : Rules::rockfall,
            .cells = Cells({static_cast<int>(fields.width), static_cast<int>(fields.height)}),
            .quota = static_cast<int>(fields.quota),
            .seconds = static_cast<int>(fields.seconds),
            .tick_ms = static_cast<int>(fields.tick_ms)};
  for (std::size_t at = 0; at < fields.cells.size(); ++at) {
    const std::size_t symbol = static_cast<std::uint8_t>(fields.cells[at]);
    if (symbol >= cell_symbols.size()) {
      return nonsense();
    }
    cave.cells.values()[at] = *cell_of(cell_symbols[symbol]);
  }
  return read_alone(write_cave(cave));
}

Result<AnyCave> classic_cave(const Fields& fields) {
  const Result<Section> root = read_cave_file(fields.text);
  if (!root) {
    return root.error();
  }
  return read_any_cave(caves_in(*root).front(), static_cast<int>(fields.level), fields.seed);
}

}  // namespace

Error nonsense() {
  return {"the link holds no cave that Rockfall could have written"};
}

Result<std::string> write_body(const Shared& shared) {
  Fields fields{.number = static_cast<std::uint32_t>(shared.number),
                .assisted = shared.assisted ? 1U : 0U};
  if (const classic::Cave* cave = shared.cave.classic()) {
    fields.kind = static_cast<int>(Kind::classic);
    fields.level = cave->level;
    fields.seed = cave->seed;
    fields.text = cave->text;
  } else {
    describe_own(*shared.cave.own(), fields);
  }
  for (const Command command : shared.moves) {
    fields.moves +=
        static_cast<char>(static_cast<int>(command.direction) + (command.fire ? fire_bit : 0) +
                          (command.give_up ? give_up_bit : 0));
  }
  fields.text_bytes = static_cast<std::uint32_t>(fields.text.size());
  fields.steps = static_cast<std::uint32_t>(fields.moves.size());
  RangeCoder coder;
  if (std::optional<Error> error = code_fields(coder, fields)) {
    return std::move(*error);
  }
  return coder.finish();
}

Result<Shared> read_body(std::string_view digits) {
  RangeCoder coder(digits);
  Fields fields;
  if (std::optional<Error> error = code_fields(coder, fields)) {
    return std::move(*error);
  }
  if (coder.overrun() || fields.kind > static_cast<int>(Kind::classic) || fields.number < 1 ||
      fields.number > limits::cave_number) {
    return nonsense();
  }
  Result<AnyCave> cave = fields.classic() ? classic_cave(fields) : own_cave(fields);
  if (!cave) {
    return Error{"the cave in the link cannot be played: " + cave.error().message};
  }
  Shared shared{.cave = std::move(*cave),
                .number = static_cast<CaveNumber>(fields.number),
                .assisted = fields.assisted != 0};
  for (const char move : fields.moves) {
    const auto direction = static_cast<Direction>(move % fire_bit);
    if (direction > Direction::down_left) {
      return nonsense();
    }
    shared.moves.push_back({direction, (move & fire_bit) != 0, (move & give_up_bit) != 0});
  }
  return shared;
}

}  // namespace rockfall::format
