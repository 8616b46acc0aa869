//! How much memory the system lets the process have.

use std::sync::LazyLock;

/// The bytes of the machine, or fewer if a control group around the process allows fewer.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn available() -> Option<u64> {
    use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, get_current_pid};

    let mut system = System::new().ok()?;
    system.refresh_memory();
    let own = get_current_pid().ok().and_then(|pid| {
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, nothing);
        Some(system.process(pid)?.cgroup_limits()?.total_memory)
    });
    let groups = std::fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let inherited = inherited_limit("/sys/fs/cgroup".as_ref(), &groups);
    [own, inherited, Some(system.total_memory())].into_iter().flatten().filter(|&bytes| bytes > 0).min()
}

#[cfg(target_family = "wasm")]
pub(crate) fn available() -> Option<u64> {
    None
}

/// The least limit of the control groups that `groups` lists, and of those above them. sysinfo finds none at all
/// where the innermost group has no memory controller of its own, as in a step of a batch job.
#[cfg(not(target_family = "wasm"))]
fn inherited_limit(mount: &std::path::Path, groups: &str) -> Option<u64> {
    let limit_of = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
        let (root, file) = match controllers {
            "" => (mount.to_owned(), "memory.max"),
            "memory" => (mount.join("memory"), "memory.limit_in_bytes"),
            _ => return None,
        };
        let read = |group| std::fs::read_to_string(root.join(group).join(file)).ok()?.trim().parse().ok();
        std::path::Path::new(group).ancestors().filter_map(read).min()
    };
    groups.lines().filter_map(limit_of).min()
}

/// The address space under `ulimit -v` or `ulimit -d`. An allocation that passes it aborts the process.
#[derive(Clone, Copy)]
pub(crate) struct AddressSpace {
    /// The bytes that were mapped when the engine first asked.
    pub taken: usize,
    /// Those that were left.
    pub free: usize,
}

/// It, if it is limited.
pub(crate) fn address_space() -> Option<AddressSpace> {
    static SPACE: LazyLock<Option<AddressSpace>> = LazyLock::new(|| {
        let (limit, taken) = (address_limit()?, super::memory::mapped());
        Some(AddressSpace { taken, free: limit.saturating_sub(taken) })
    });
    *SPACE
}

#[cfg(target_os = "linux")]
fn address_limit() -> Option<usize> {
    let soft_limit = |resource| {
        let mut limits = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
        // SAFETY: the call only fills in the record.
        unsafe { libc::getrlimit(resource, &raw mut limits) };
        usize::try_from(limits.rlim_cur).ok().filter(|_| limits.rlim_cur != libc::RLIM_INFINITY)
    };
    [libc::RLIMIT_AS, libc::RLIMIT_DATA].into_iter().filter_map(soft_limit).min()
}

#[cfg(not(target_os = "linux"))]
fn address_limit() -> Option<usize> {
    None
}

#[cfg(all(test, not(target_family = "wasm")))]
mod tests {
    use std::fs;

    use super::inherited_limit;

    #[test]
    fn the_limit_of_a_parent_group_counts() {
        let mount = std::env::temp_dir().join(format!("upstar-groups-{}", std::process::id()));
        for (group, file, limit) in [
            ("batch", "memory.max", "9000\n"),
            ("batch/job", "memory.max", "5000\n"),
            ("batch/job/step", "memory.max", "max\n"),
            ("batch/job/step/task", "cgroup.procs", ""),
            ("memory/old", "memory.limit_in_bytes", "7000\n"),
            ("memory/old/job", "memory.limit_in_bytes", "9223372036854771712\n"),
        ] {
            fs::create_dir_all(mount.join(group)).unwrap();
            fs::write(mount.join(group).join(file), limit).unwrap();
        }
        let groups = ["0::/batch/job/step/task\n", "5:cpu:/batch\n4:memory:/old/job\n0::/\n", "0::/other\n"];
        let limits = groups.map(|groups| inherited_limit(&mount, groups));
        fs::remove_dir_all(&mount).unwrap();
        assert_eq!(limits, [Some(5000), Some(7000), None]);
    }
}
