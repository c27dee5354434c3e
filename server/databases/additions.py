"""Queries about what an owner has added to our tables in PostgreSQL: triggers, grants, columns."""

from psycopg import sql

# Our tables, and the sequences of their columns.
_OURS = """
    WITH tables AS (SELECT to_regclass(unnest({tables}::text[]))::oid AS oid),
    ours AS (
        SELECT oid FROM tables UNION
        SELECT objid FROM pg_depend JOIN pg_class ON pg_class.oid = objid AND relkind = 'S'
        WHERE classid = 'pg_class'::regclass AND refobjid IN (TABLE tables)
    )
"""
# All that goes when they are dropped, each part in PostgreSQL's own words.
PARTS = f"""{_OURS}
    SELECT pg_describe_object(classid, objid, 0) FROM pg_depend
    WHERE refclassid = 'pg_class'::regclass AND refobjid IN (TABLE tables) AND deptype = 'a'
    UNION SELECT pg_describe_object('pg_class'::regclass, attrelid, attnum) FROM pg_attribute
    WHERE attrelid IN (TABLE tables) AND attnum > 0 AND NOT attisdropped
    UNION SELECT 'the ownership of tables by ' || relowner::regrole FROM pg_class
    WHERE oid IN (TABLE tables)
"""
# What is written into a table's own definition, and needs something that no dump of it holds.
# PostgreSQL records no dependence on what it is itself born with.
ENTANGLED = f"""{_OURS}
    SELECT pg_describe_object(classid, objid, objsubid)
        || ' needs ' || pg_describe_object(refclassid, refobjid, 0)
    FROM pg_depend
    WHERE (classid, objid) IN (
        SELECT 'pg_class'::regclass, oid FROM tables
        UNION SELECT 'pg_attrdef'::regclass, oid FROM pg_attrdef WHERE adrelid IN (TABLE tables)
        UNION SELECT 'pg_constraint'::regclass, oid FROM pg_constraint
        WHERE conrelid IN (TABLE tables) AND contype = 'c'
    )
    AND deptype IN ('n', 'a') AND refclassid <> 'pg_namespace'::regclass
    AND NOT (refclassid = 'pg_class'::regclass AND refobjid IN (TABLE ours))
    AND refobjid >= 16384 -- The first number that is given to anything of a user's.
    ORDER BY 1
"""
# A table that is made again gets the default privileges, which may have been taken from it.
REVOKING = f"""
    DO $$ DECLARE revoking text; BEGIN
        FOR revoking IN {_OURS}
            SELECT DISTINCT format(
                'REVOKE ALL ON %s FROM %s', oid::regclass,
                CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
            )
            FROM pg_class, aclexplode(relacl) WHERE oid IN (TABLE ours) AND grantee <> relowner
        LOOP EXECUTE revoking; END LOOP;
    END $$
"""


def about(query: str, tables: tuple[str, ...]) -> str:
    """Return one of these queries with our tables' names filled in."""
    return sql.SQL(query).format(tables=list(tables)).as_string()
