// Makes the course that a cave, a day, a bookmark or a link stands for.
#pragma once

#include <string_view>

#include "activities/courses/course.hpp"
#include "play/cave_supply.hpp"
#include "storage/storage.hpp"

namespace rockfall::app {

class Courses {
 public:
  Courses(Storage& storage, play::CaveSupply& supply) : storage_(storage), supply_(supply) {}

  // Each of these begins with the cave that is named.
  [[nodiscard]] CoursePointer from(CaveId first) const;
  [[nodiscard]] CoursePointer campaign(CaveNumber first) const;
  [[nodiscard]] CoursePointer daily(Day day) const;
  // The lessons lead up to that mode.
  [[nodiscard]] CoursePointer lessons(CaveNumber first, Mode mode) const;
  [[nodiscard]] CoursePointer of_set(SetPointer set, Place first) const;
  // For a cave that a friend sent, whose recording ends as `theirs` says.
  [[nodiscard]] CoursePointer race(play::Recording sent, play::Tally theirs, Day today) const;

  // Null if no kind of course knows the bookmark. It costs little, since the run is stored apart.
  [[nodiscard]] CoursePointer at(std::string_view bookmark) const;
  // `link` is what follows a `#`, such as "dash/5". An error is a sentence for the player.
  [[nodiscard]] Result<CoursePointer> linked(std::string_view link, Day today) const;

 private:
  Storage& storage_;
  play::CaveSupply& supply_;
};

// A date follows it in a link.
inline constexpr std::string_view daily_link_prefix = "daily/";

// The id of the set that a bookmark is in, or empty.
std::string set_at(std::string_view bookmark);

}  // namespace rockfall::app
