# Clang's imitation of Visual C++, with mingw-w64's headers and import libraries in place of
# Microsoft's. It takes the _MSC_VER branches of the code and the MSVC branches of the build files.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(mingw /usr/i686-w64-mingw32)
execute_process(COMMAND clang -print-prog-name=clang-cl OUTPUT_VARIABLE cl OUTPUT_STRIP_TRAILING_WHITESPACE)
execute_process(COMMAND i686-w64-mingw32-gcc -print-libgcc-file-name OUTPUT_VARIABLE libgcc OUTPUT_STRIP_TRAILING_WHITESPACE)

# Clang accepts GNU extensions even here, so they are made errors.
set(strict "/WX -Wpedantic -Wvla -Wno-language-extension-token /FI${CMAKE_CURRENT_LIST_DIR}/prelude.h")
foreach(language C CXX)
  set(CMAKE_${language}_COMPILER "${cl}")
  set(CMAKE_${language}_COMPILER_TARGET i686-pc-windows-msvc)
  set(CMAKE_${language}_FLAGS_INIT "/GS- /clang:-fno-math-errno /imsvc${CMAKE_CURRENT_LIST_DIR} /imsvc${mingw}/include ${strict}")
  set(CMAKE_${language}_STANDARD_LIBRARIES
    "${mingw}/lib/libmingwex.a ${mingw}/lib/libmingw32.a ${mingw}/lib/libmsvcrt.a ${mingw}/lib/libkernel32.a ${libgcc}" CACHE STRING "")
endforeach()
# libgcc has another name for the stack probe of Microsoft's runtime. There is no start-up code, so atexit does nothing.
set(CMAKE_MODULE_LINKER_FLAGS_INIT "/INCLUDE:__alloca /ALTERNATENAME:__chkstk=__alloca /NODEFAULTLIB /NOENTRY /MANIFEST:NO /SAFESEH:NO /ALTERNATENAME:__fltused=_calloc /ALTERNATENAME:_atexit=_abs")
