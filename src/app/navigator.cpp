#include "app/navigator.hpp"

#include <utility>

#include "format/document.hpp"
#include "generator/generator.hpp"

namespace rockfall::app {

Navigator::Navigator(ActivityContext activities, ScreenContext& screens)
    : activities_(activities), screens_(screens) {
  show_title(Cause::link);
}

void Navigator::apply_requests() {
  while (std::optional<Request> request = screens_.requests.take()) {
    awaited_ = {};
    std::visit([this](auto& wanted) { apply(std::move(wanted)); }, *request);
  }
}

void Navigator::drop_unused_link() {
  if (stack_.menu() == nullptr && stack_.size() == 1 && address_.value_or("") != activity_link_) {
    forget_link();
  }
}

void Navigator::apply(Navigation navigation) {
  Play* play = stack_.top_as<Play>();
  Edit* edit = stack_.top_as<Edit>();
  Requests& requests = screens_.requests;
  if (navigation == Navigation::close_screen) {
    stack_.menus().close();
  } else if (navigation == Navigation::close_all_screens) {
    stack_.menus().close_all();
  } else if (navigation == Navigation::open_menu) {
    open_menu();
  } else if (navigation == Navigation::leave_activity) {
    leave_activity();
  } else if (navigation == Navigation::show_title) {
    show_title(Cause::player);
  } else if (navigation == Navigation::save_draft && edit != nullptr) {
    screens::save_draft(screens_, *edit);
  } else if (navigation == Navigation::open_summary && play != nullptr) {
    apply(screens::summary(screens_, *play));
  } else if (navigation == Navigation::open_cave_form && edit != nullptr) {
    apply(screens::cave_form(screens_, *edit));
  } else if (navigation == Navigation::open_draft_caves && edit != nullptr) {
    apply(screens::draft_caves(screens_, *edit));
  } else if (navigation == Navigation::ask_to_flatten && edit != nullptr) {
    apply(screens::flatten_by_stroke(requests, *edit));
  }
}

void Navigator::apply(ScreenPointer screen) {
  if (stack_.menu() == nullptr) {
    stack_.top().suspend();
  }
  stack_.menus().open(std::move(screen));
}

void Navigator::apply(Notice notice) {
  pause();
  if (stack_.menus().shows("notice")) {
    stack_.menus().close();
  }
  apply(screens::notice(screens_.requests, std::move(notice)));
}

void Navigator::apply(ShareCave share) {
  const Play* play = stack_.find<Play>();
  apply(screens::share(screens_, std::move(share.recording),
                       play != nullptr ? play->last_win() : std::nullopt));
}

void Navigator::apply(AskAboutHelp question) {
  if (Play* play = stack_.top_as<Play>()) {
    apply(screens::first_help(screens_.requests, *play, question.wanted));
  }
}

void Navigator::apply(StartRun start) {
  this->start(std::move(start.course), Cause::player);
}

void Navigator::apply(KeptRun kept) {
  resume(std::move(kept), Cause::player);
}

void Navigator::apply(EditDraft edit) {
  begin_draft(std::move(edit.draft), Cause::player);
}

void Navigator::apply(const KeptDraft& kept) {
  reopen(kept.document, Cause::player);
}

void Navigator::apply(WatchMoves watch) {
  stack_.top().suspend();
  const int par = generator::par_of(screens_.supply.proof_of_puzzle(watch.recording.cave));
  stack_.push<Watch>(activities_, std::move(watch), par);
}

void Navigator::apply(AwaitShelf awaited) {
  if (!awaited.attempt()) {
    awaited_ = std::move(awaited);
  }
}

void Navigator::retry_awaited() {
  if (awaits_shelf() && screens_.storage.library.shelf().unanswered() == 0) {
    apply(std::exchange(awaited_, {}));
  }
}

void Navigator::pause() {
  if (stack_.top_as<Edit>() == nullptr) {
    open_menu();
  }
}

void Navigator::open_menu() {
  if (const Watch* watch = stack_.top_as<Watch>(); watch != nullptr && watch->demonstrating()) {
    leave_activity();
  }
  if (Play* play = stack_.in_front<Play>()) {
    apply(screens::paused(screens_, *play));
  } else if (const Watch* watch = stack_.in_front<Watch>()) {
    apply(screens::watching(screens_, *watch));
  } else if (Edit* edit = stack_.in_front<Edit>()) {
    apply(screens::editor_menu(screens_, *edit));
  }
}

void Navigator::leave_activity() {
  if (stack_.size() > 1) {
    stack_.top().suspend();
    stack_.pop();
    stack_.top().uncover();
    stack_.menus().refresh();
  }
}

void Navigator::show_title(Cause cause) {
  clear(cause);
  stack_.push<Title>(activities_, screens_.supply);
  stack_.menus().open(screens::title(screens_));
}

void Navigator::start(CoursePointer course, Cause cause) {
  if (course->is_test_play()) {
    stack_.top().suspend();
  } else {
    // A race is not kept, so the link to it stays in the address, and Back leads to what it left.
    const bool is_kept = !course->bookmark().empty();
    clear(!is_kept && address_.value_or("") != activity_link_ ? Cause::link : cause);
    if (is_kept && cause == Cause::player) {
      forget_link();
    }
  }
  // Only now, since where the new run begins may depend on what the old one has reached.
  play::Run run = course->begin();
  stack_.push<Play>(activities_, screens_.storage, screens_.supply, std::move(course),
                    std::move(run), KeptRun{.link = link_checksum()});
}

void Navigator::resume(KeptRun kept, Cause cause) {
  apply(AwaitShelf{[this, kept = std::move(kept), cause] {
    Library& library = screens_.storage.library;
    const std::string id = set_at(kept.bookmark);
    if (id.empty()) {
      resume_fetched(kept, cause);
    } else if (!library.fetch(id)) {
      return false;
    } else if (const Result<SetPointer> set = library.open(id)) {
      library.note_played(id);
      resume_fetched(kept, cause);
    } else if (cause == Cause::player || library.may_have(id)) {
      apply(Notice{"The set of that run cannot be opened", set.error().message});
    }
    return true;
  }});
}

void Navigator::resume_fetched(KeptRun kept, Cause cause) {
  CoursePointer course = screens_.courses.at(kept.bookmark);
  Result<play::Run> run =
      course ? open_kept_run(screens_.storage.documents, kept) : Error{"its set is gone"};
  if (!run) {
    apply(Notice{"That run cannot be continued", run.error().message});
    return;
  }
  clear(cause);
  if (cause == Cause::player) {
    forget_link();
    kept.link.clear();
  }
  kept.left = false;
  stack_.push<Play>(activities_, screens_.storage, screens_.supply, std::move(course),
                    std::move(*run), std::move(kept));
  open_menu();
}

void Navigator::begin_draft(editor::Draft draft, Cause cause) {
  clear(cause);
  screens_.storage.drafts.begin(draft);
  stack_.push<Edit>(activities_, screens_.storage, editor_kit_, std::move(draft));
}

void Navigator::reopen(const std::string& document, Cause cause) {
  stack_.top()
      .suspend();  // It may be the draft that is open, with changes that are not yet stored.
  const std::optional<KeptDraft> kept = screens_.storage.drafts.find(document);
  if (!kept) {
    apply(Notice{"That draft is gone", "It was deleted in another tab, or set aside as damaged."});
    return;
  }
  Result<editor::Draft> draft = screens_.storage.drafts.open(*kept);
  if (!draft) {
    apply(Notice{"That draft cannot be opened", draft.error().message});
    return;
  }
  clear(cause);
  screens_.storage.drafts.resume(*kept);
  stack_.push<Edit>(activities_, screens_.storage, editor_kit_, std::move(*draft));
}

// What a link interrupts is stored as if the game had been closed, so that Back can resume it.
void Navigator::clear(Cause cause) {
  awaited_ = {};
  for (; stack_.size() > 0; stack_.pop()) {
    if (Play* play = stack_.top_as<Play>(); play != nullptr && cause == Cause::player) {
      play->leave();
    } else {
      stack_.top().suspend();
    }
  }
  if (cause == Cause::player) {
    screens_.storage.drafts.close();
  }
  activity_link_ = address_.value_or("");
  screens_.storage.drafts.note_link(activity_link_);
}

void Navigator::forget_link() {
  activities_.platform.forget_link();
  address_ = "";
  activity_link_.clear();
}

std::string Navigator::link_checksum() const {
  return activity_link_.empty() ? "" : format::checksum_of(activity_link_);
}

}  // namespace rockfall::app
