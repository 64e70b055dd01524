#include "render/safe_write.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <list>

#include "base/error.hpp"

namespace boardprint {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& path, int fault) {
  const bool is_full = fault == ENOSPC || fault == EDQUOT || fault == EFBIG;
  throw Error(fmt::format("cannot write {}: {}", path.string(), std::strerror(fault)),
              is_full ? "Free some space, or name another place with -o."
                      : "Name a place where you may write with -o.");
}

/// Writes and closes. Returns errno's code for the first thing that went wrong, or 0.
int write_and_close(int descriptor, std::string_view bytes, bool to_disk) {
  int fault = 0;
  while (!bytes.empty() && fault == 0) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) bytes.remove_prefix(written);
    if (written < 0 && errno != EINTR) fault = errno;
  }
  if (fault == 0 && to_disk && fsync(descriptor) != 0 && errno != EINVAL) fault = errno;
  if (close(descriptor) != 0 && fault == 0) fault = errno;
  return fault;
}

/// A file written beside its place. It is removed again unless it is committed.
class Draft {
 public:
  explicit Draft(fs::path path) : shown_(std::move(path)) {}
  Draft(const Draft&) = delete;
  ~Draft() {
    if (!temporary_.empty()) unlink(temporary_.c_str());
  }

  void write(std::string_view bytes) {
    std::error_code fault;
    if (shown_.has_parent_path()) fs::create_directories(shown_.parent_path(), fault);
    if (fault) fail(shown_, fault.value());
    struct stat old {};
    const bool exists = stat(shown_.c_str(), &old) == 0;
    if (!exists && errno != ENOENT) fail(shown_, errno);
    if (exists && access(shown_.c_str(), W_OK) != 0) fail(shown_, errno);

    // A device or a pipe is written to, never replaced; a link keeps pointing at the new file.
    const bool in_place = exists && !S_ISREG(old.st_mode);
    target_ = exists && !in_place ? fs::canonical(shown_) : shown_;
    const int descriptor =
        in_place ? open(shown_.c_str(), O_WRONLY | O_CLOEXEC) : create_temporary();
    if (descriptor < 0) fail(shown_, errno);
    if (exists && !in_place) fchmod(descriptor, old.st_mode);
    if (const int code = write_and_close(descriptor, bytes, !in_place)) fail(shown_, code);
  }

  void commit() {
    if (!temporary_.empty() && rename(temporary_.c_str(), target_.c_str()) != 0) {
      fail(shown_, errno);
    }
    temporary_.clear();
  }

 private:
  int create_temporary() {
    for (int attempt = 0;; ++attempt) {
      const fs::path name =
          target_.parent_path() / fmt::format(".boardprint-{}-{}", getpid(), attempt);
      const int descriptor = open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
      if (descriptor >= 0) temporary_ = name;
      if (descriptor >= 0 || errno != EEXIST) return descriptor;
    }
  }

  fs::path shown_;
  fs::path target_;
  fs::path temporary_;
};

}  // namespace

void write_safely(const std::vector<OutputFile>& files) {
  std::list<Draft> drafts;
  for (const OutputFile& file : files) drafts.emplace_back(file.path).write(file.bytes);
  for (Draft& draft : drafts) draft.commit();
}

}  // namespace boardprint
