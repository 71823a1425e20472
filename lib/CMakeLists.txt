# libsimurosot alone, for a CMake project's add_subdirectory. It gives simurosot::simurosot.
cmake_minimum_required(VERSION 3.20)
project(simurosot C)

file(STRINGS sources.txt sources)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS sources.txt)
# Writes the bytes of a file as a list of numbers, which C includes. Projects use it too.
function(simurosot_embed file header)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${bytes}")
  file(CONFIGURE OUTPUT "${header}" CONTENT "${bytes}")
endfunction()

simurosot_embed(network/default.ssn default_network.h)
add_library(simurosot STATIC ${sources})
add_library(simurosot::simurosot ALIAS simurosot)
target_include_directories(simurosot PUBLIC ../include PRIVATE . "${CMAKE_CURRENT_BINARY_DIR}")
set_target_properties(simurosot PROPERTIES
  C_STANDARD 11
  C_VISIBILITY_PRESET hidden
  POSITION_INDEPENDENT_CODE ON)

# With these, and our own trigonometry, every platform computes the same bits.
if(MSVC)
  target_compile_options(simurosot PUBLIC /fp:precise)
  if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    target_compile_options(simurosot PUBLIC /arch:SSE2)
  endif()
else()
  target_compile_options(simurosot PUBLIC -ffp-contract=off -fno-math-errno
    PRIVATE -Wno-missing-field-initializers)
  if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND (WIN32 OR CMAKE_SYSTEM_PROCESSOR MATCHES "86"))
    target_compile_options(simurosot PUBLIC -msse2 -mfpmath=sse -mstackrealign)
  endif()
  target_link_libraries(simurosot PUBLIC m)
endif()
