/* GNU's intrinsics for files and folders. */
#include "character/text.h"
#include "entry/system.h"

static int32_t status_of(int result) {
  return result == 0 ? 0 : errno;
}

static int32_t apply_to_path(int (*function)(const char *), const char *path, int64_t length) {
  char *c_path = jf_new_trimmed_c_string(path, length);
  int32_t status = status_of(function(c_path));
  free(c_path);
  return status;
}

static int32_t deliver(int32_t status, const char *text, char *to, int64_t length) {
  bool fits = status == 0 && (int64_t)strlen(text) <= length;
  jf_assign_c_string(to, length, fits ? text : "");
  return fits || status ? status : ERANGE;
}

int32_t jf_getcwd(char *path, int64_t length) {
  char text[PATH_MAX];
  return deliver(getcwd(text, sizeof text) ? 0 : errno, text, path, length);
}

int32_t jf_hostnm(char *name, int64_t length) {
  char text[PATH_MAX];
  return deliver(status_of(gethostname(text, sizeof text)), text, name, length);
}

int32_t jf_chdir(const char *path, int64_t length) {
  return apply_to_path(chdir, path, length);
}

int32_t jf_unlink(const char *path, int64_t length) {
  return apply_to_path(unlink, path, length);
}

static int32_t apply_to_paths(int (*function)(const char *, const char *), const char *from, int64_t from_length,
                              const char *to, int64_t to_length) {
  char *c_from = jf_new_trimmed_c_string(from, from_length);
  char *c_to = jf_new_trimmed_c_string(to, to_length);
  int32_t status = status_of(function(c_from, c_to));
  free(c_from);
  free(c_to);
  return status;
}

int32_t jf_rename(const char *from, int64_t from_length, const char *to, int64_t to_length) {
  return apply_to_paths(rename, from, from_length, to, to_length);
}

int32_t jf_link(const char *from, int64_t from_length, const char *to, int64_t to_length) {
  return apply_to_paths(link, from, from_length, to, to_length);
}

int32_t jf_symlnk(const char *from, int64_t from_length, const char *to, int64_t to_length) {
  return apply_to_paths(symlink, from, from_length, to, to_length);
}

static void list_status(const struct stat *s, int64_t *values) {
  int64_t listed[JF_STAT_VALUES] = {
      (int64_t)s->st_dev, (int64_t)s->st_ino,  s->st_mode, (int64_t)s->st_nlink, s->st_uid,
      s->st_gid,          (int64_t)s->st_rdev, s->st_size, s->st_atim.tv_sec,    s->st_mtim.tv_sec,
      s->st_ctim.tv_sec,  s->st_blksize,       s->st_blocks};
  memcpy(values, listed, sizeof listed);
}

static int32_t examine(int (*function)(const char *, struct stat *), const char *path, int64_t length,
                       int64_t *values) {
  struct stat found = {0};
  char *c_path = jf_new_trimmed_c_string(path, length);
  int32_t status = status_of(function(c_path, &found));
  free(c_path);
  list_status(&found, values);
  return status;
}

int32_t jf_stat(int64_t *values, const char *path, int64_t length) {
  return examine(stat, path, length, values);
}

int32_t jf_lstat(int64_t *values, const char *path, int64_t length) {
  return examine(lstat, path, length, values);
}

int32_t jf_fstat(int64_t *values, int32_t unit) {
  struct stat found = {0};
  int32_t status = status_of(fstat(jf_fnum(unit), &found));
  list_status(&found, values);
  return status;
}

int32_t jf_access(const char *path, int64_t length, const char *mode, int64_t mode_length) {
  int wanted = F_OK;
  for (int64_t i = 0; i < mode_length; i++) {
    int letter = jf_upper_case(mode[i]);
    if (letter != 'R' && letter != 'W' && letter != 'X' && letter != ' ') {
      return EINVAL;
    }
    wanted |= letter == 'R' ? R_OK : letter == 'W' ? W_OK : letter == 'X' ? X_OK : F_OK;
  }
  char *c_path = jf_new_trimmed_c_string(path, length);
  int32_t status = status_of(access(c_path, wanted));
  free(c_path);
  return status;
}
