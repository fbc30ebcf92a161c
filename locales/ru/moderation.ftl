admin-title = <b>Управление</b>
