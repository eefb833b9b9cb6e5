#include "desktop/speaker.hpp"

namespace rockfall::desktop {

Speaker::~Speaker() {
  if (device_ != 0) {
    SDL_CloseAudioDevice(device_);
  }
}

std::optional<Error> Speaker::open() {
  constexpr Uint16 buffer_frames = 1024;  // 21 ms.
  const SDL_AudioSpec wanted{.freq = sound::sample_rate,
                             .format = AUDIO_F32SYS,
                             .channels = 2,
                             .samples = buffer_frames,
                             .callback = fill,
                             .userdata = this};
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  }
  if (device_ == 0) {
    return sdl_error("playing without sound");
  }
  SDL_PauseAudioDevice(device_, 0);
  return std::nullopt;
}

void Speaker::play(std::span<const sound::Cue> cues) {
  if (device_ != 0 && !cues.empty()) {
    SDL_LockAudioDevice(device_);
    for (const sound::Cue& cue : cues) {
      mixer_.play(cue);
    }
    SDL_UnlockAudioDevice(device_);
  }
}

void Speaker::silence() {
  if (device_ != 0) {
    SDL_LockAudioDevice(device_);
    mixer_.silence();
    SDL_UnlockAudioDevice(device_);
  }
}

void Speaker::fill(void* speaker, Uint8* buffer, int bytes) {
  static_cast<Speaker*>(speaker)->mixer_.render(
      {reinterpret_cast<float*>(buffer), static_cast<std::size_t>(bytes) / sizeof(float)});
}

}  // namespace rockfall::desktop
