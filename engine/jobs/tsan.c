/* GLib's locks are bare futexes, which ThreadSanitizer does not see. In its builds alone, the
 * linker sends their calls through these, which tell it of each hand-over. */
#include <glib.h>

void __tsan_acquire(void *address);
void __tsan_release(void *address);

void __real_g_mutex_lock(GMutex *mutex);
void __real_g_mutex_unlock(GMutex *mutex);
gboolean __real_g_once_init_enter(void *location);
void __real_g_once_init_leave(void *location, gsize result);

void __wrap_g_mutex_lock(GMutex *mutex);
void __wrap_g_mutex_unlock(GMutex *mutex);
gboolean __wrap_g_once_init_enter(void *location);
void __wrap_g_once_init_leave(void *location, gsize result);

void __wrap_g_mutex_lock(GMutex *mutex) {
  __real_g_mutex_lock(mutex);
  __tsan_acquire(mutex);
}

void __wrap_g_mutex_unlock(GMutex *mutex) {
  __tsan_release(mutex);
  __real_g_mutex_unlock(mutex);
}

gboolean __wrap_g_once_init_enter(void *location) {
  const gboolean first = __real_g_once_init_enter(location);
  __tsan_acquire(location);
  return first;
}

void __wrap_g_once_init_leave(void *location, gsize result) {
  __tsan_release(location);
  __real_g_once_init_leave(location, result);
}
