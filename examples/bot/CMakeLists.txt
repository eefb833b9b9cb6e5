# A project of its own that uses the Rockfall library: an installed one, or one fetched from the git
# repository at ROCKFALL_URL.
cmake_minimum_required(VERSION 3.25)
project(bot LANGUAGES CXX)

if(ROCKFALL_URL)
  include(FetchContent)
  FetchContent_Declare(rockfall GIT_REPOSITORY ${ROCKFALL_URL} GIT_TAG main)
  FetchContent_MakeAvailable(rockfall)
else()
  find_package(rockfall 1.0 REQUIRED)
endif()

add_executable(bot bot.cpp)
target_link_libraries(bot PRIVATE rockfall::rockfall)
