admin-title = <b>Administration</b>
