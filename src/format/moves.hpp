// Move strings, as in a replay's `Movements`: ".11 d R2" is eleven idle steps, one step down, and
// two to the right with fire.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "cave/command.hpp"
#include "cave/time.hpp"

namespace rockfall::format {

// Refuses more steps than a replay may have.
Result<Moves> read_moves(std::string_view text);
// Why `read_moves` would refuse them, if it would.
std::optional<Error> check_moves(std::string_view text);
std::string write_moves(const Moves& moves);

// The steps in the words that can be read, without unpacking them. Stops once past the limit.
Steps count_steps(std::string_view text);
Error too_many_steps(int line);

}  // namespace rockfall::format
