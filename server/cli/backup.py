"""What `street-angels backup` and `street-angels restore` do."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from click import ClickException, echo

from server import databases
from server.backups import archive
from server.backups import restore as backup_restore
from server.backups.folder import BackupFolder, Reason
from server.cli import lifecycle
from server.databases import home
from server.hosting.deployment import SUPERVISOR, Deployment


def backup(deployment: Deployment, file: Path | None) -> None:
    database = lifecycle.game_in(deployment)
    if not database.contents().migrations:
        raise ClickException(f"There is no game in {database} yet. `street-angels start` makes it.")
    if file:
        archive.write(file, deployment.data, database)
    else:
        file = BackupFolder(deployment.data).add(Reason.ASKED, database)
    echo(f"Backed up the game to {file}")


def restore(deployment: Deployment, file: Path) -> None:
    data, database = deployment.data, databases.chosen(deployment)
    os.umask(0o077)
    with lifecycle.claiming(deployment):
        home.check_engine(deployment, database)
        database.check_free()

        was_new = not data.exists()
        data.mkdir(parents=True, exist_ok=True)
        try:
            with TemporaryDirectory(prefix=archive.UNFINISHED, dir=data) as folder:
                manifest = archive.unpack(file, Path(folder), database)
                with deployment.claim(SUPERVISOR):
                    if kept := backup_restore.keep_present(data, database):
                        echo(f"What was there is kept in {kept}")
                    left_out = backup_restore.put_in_place(Path(folder), data, database)
                    home.record(deployment, database)
        finally:
            if was_new and not any(data.iterdir()):
                data.rmdir()
    echo(f"Restored the game as it was at {manifest.made:%Y-%m-%d %H:%M} UTC.")
    if left_out:
        echo("Its tables are without these. Make again any that you added, and still want:")
        echo("\n".join(f"  {part}" for part in left_out))
