#include "format/moves.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "cave/limits.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

// Both in the order of `Direction`.
constexpr std::array<std::string_view, 9> plain_words{".",  "l",  "u",  "r", "d",
                                                      "ul", "ur", "dr", "dl"};
constexpr std::array<std::string_view, 9> fire_words{"F",  "L",  "U",  "R", "D",
                                                     "UL", "UR", "DR", "DL"};

// One word: a command, repeated.
struct Repeat {
  Command command;
  Steps steps = 1;
};

std::optional<Direction> direction_of(char letter) {
  for (const Direction direction : straight_directions) {
    if (same_word({&letter, 1}, plain_words[static_cast<std::size_t>(direction)])) {
      return direction;
    }
  }
  return std::nullopt;
}

// Nothing for "ud" or "rr", whose writer probably meant two steps.
std::optional<Direction> combined(Direction first, Direction second) {
  if (first == Direction::none) {
    return second;
  }
  for (const Direction diagonal :
       {Direction::up_left, Direction::up_right, Direction::down_right, Direction::down_left}) {
    if (is_straight(first) && offset(diagonal) == offset(first) + second) {
      return diagonal;
    }
  }
  return std::nullopt;
}

std::optional<Command> read_command(std::string_view letters) {
  Command command;
  if (letters == ".") {
    return command;
  }
  // Other programs write giving up while standing still as ".k".
  letters.remove_prefix(letters == ".k" || letters == ".F" ? 1 : 0);
  for (const char letter : letters) {
    if (letter == 'k') {
      command.give_up = true;
    } else if (letter == 'F') {
      command.fire = true;
    } else {
      const std::optional<Direction> straight = direction_of(letter);
      const std::optional<Direction> sum =
          straight ? combined(command.direction, *straight) : straight;
      if (!sum) {
        return std::nullopt;
      }
      command.direction = *sum;
      command.fire = command.fire || (letter >= 'A' && letter <= 'Z');
    }
  }
  return letters.empty() ? std::nullopt : std::optional(command);
}

std::optional<Repeat> read_repeat(std::string_view word) {
  const std::string_view letters = word.substr(0, word.find_first_of("0123456789"));
  const std::string_view digits = word.substr(letters.size());
  const std::optional<Command> command = read_command(letters);
  const std::optional<std::int64_t> count = digits.empty() ? 1 : read_integer(digits);
  if (!command || !count) {
    return std::nullopt;
  }
  return Repeat{*command,
                static_cast<Steps>(std::min<std::int64_t>(*count, limits::replay_steps + 1))};
}

std::string letters_of(Command command) {
  if (command == Command{.give_up = true}) {
    return "k";
  }
  const auto& words = command.fire ? fire_words : plain_words;
  return std::string(words[static_cast<std::size_t>(command.direction)])
      .append(command.give_up ? "k" : "");
}

}  // namespace

std::optional<Error> check_moves(std::string_view text) {
  if (count_steps(text) > limits::replay_steps) {
    return too_many_steps(0);
  }
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
    if (!read_repeat(word)) {
      return Error{"found the move " + in_quotes(spelled_out(word)) +
                   "; a move is one of . u d l r with an optional count, and spaces go between "
                   "moves, as in \".11 d r2\""};
    }
  }
  return std::nullopt;
}

Result<Moves> read_moves(std::string_view text) {
  if (std::optional<Error> error = check_moves(text)) {
    return std::move(*error);
  }
  Moves moves;
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
    const Repeat repeat = *read_repeat(word);
    moves.insert(moves.end(), static_cast<std::size_t>(repeat.steps), repeat.command);
  }
  return moves;
}

std::string write_moves(const Moves& moves) {
  std::string text;
  for (auto start = moves.begin(); start != moves.end();) {
    const auto end = std::find_if(start, moves.end(), [&](Command next) { return next != *start; });
    text.append(text.empty() ? "" : " ").append(letters_of(*start));
    if (end - start > 1) {
      text += std::to_string(end - start);
    }
    start = end;
  }
  return text;
}

Steps count_steps(std::string_view text) {
  Steps steps = 0;
  for (std::string_view word = take_word(text); !word.empty() && steps <= limits::replay_steps;
       word = take_word(text)) {
    const std::optional<Repeat> repeat = read_repeat(word);
    steps += repeat ? repeat->steps : 0;
  }
  return steps;
}

Error too_many_steps(int line) {
  return {"the replay is longer than the limit of " + with_commas(limits::replay_steps) + " steps",
          line};
}

}  // namespace rockfall::format
