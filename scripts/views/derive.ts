// Asks the compiler what each game's `toGmcp` returns. The answer is written out flat, so that a
// script's types need neither the games' source nor the packages that it uses.
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { SHIPPED_GAMES } from '../../src/games/catalogue.js';
import ts from 'typescript';

const ROOT = join(import.meta.dirname, '../..');
const CATALOGUE = join(ROOT, 'src/games/catalogue.ts');
export const VIEWS_FILE = join(ROOT, 'src/protocol/views/generated.ts');

const PRIMITIVE =
  ts.TypeFlags.StringLike | ts.TypeFlags.NumberLike | ts.TypeFlags.BooleanLike | ts.TypeFlags.Null;

/** `JsonObject` as a return type hides the fields, so the compiler reads the games without it. */
function compile(): ts.Program {
  const config: unknown = ts.readConfigFile(join(ROOT, 'tsconfig.json'), (path) =>
    ts.sys.readFile(path),
  ).config;
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const host = ts.createCompilerHost(options);
  host.readFile = (path) =>
    ts.sys.readFile(path)?.replace(/\): Json(?:Object)?(?:\[\])?(?: \| null)?(?= \{| =>)/g, ')');
  return ts.createProgram([CATALOGUE], { ...options, types: [] }, host);
}

class Deriver {
  constructor(private readonly checker: ts.TypeChecker) {}

  /** The object literals of the games that a registry's lists name. */
  gamesIn(node: ts.Node): ts.ObjectLiteralExpression[] {
    const value = this.valueOf(node);
    if (ts.isObjectLiteralExpression(value)) return [value];
    if (ts.isNewExpression(value))
      return (value.arguments ?? []).flatMap((list) => this.gamesIn(list));
    if (ts.isArrayLiteralExpression(value))
      return value.elements.flatMap((each) => this.gamesIn(each));
    throw new Error(`Expected a game written as an object literal: ${value.getText()}`);
  }

  idOf(game: ts.Node): string {
    const id = this.member(game, 'id');
    if (!ts.isStringLiteral(id)) throw new Error(`Expected a text as a game's id: ${id.getText()}`);
    return id.text;
  }

  viewOf(game: ts.Node): string {
    const toGmcp = this.member(this.member(game, 'presentation'), 'toGmcp');
    const view = this.checker.getTypeAtLocation(toGmcp).getCallSignatures()[0]?.getReturnType();
    if (!view?.getProperties().length)
      throw new Error(`The toGmcp of ${this.idOf(game)} returns no named fields`);
    return this.print(view, this.idOf(game));
  }

  /** Follows names to what was written, since a declared type says less than its value. */
  private valueOf(node: ts.Node): ts.Node {
    const { checker } = this;
    if (ts.isVariableDeclaration(node) || ts.isPropertyAssignment(node))
      return node.initializer ? this.valueOf(node.initializer) : node;
    if (ts.isSpreadElement(node) || ts.isSatisfiesExpression(node))
      return this.valueOf(node.expression);
    const isShorthand = ts.isShorthandPropertyAssignment(node);
    if (!isShorthand && !ts.isIdentifier(node)) return node;
    const name = isShorthand
      ? checker.getShorthandAssignmentValueSymbol(node)
      : checker.getSymbolAtLocation(node);
    const symbol =
      name && name.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name;
    return symbol?.valueDeclaration ? this.valueOf(symbol.valueDeclaration) : node;
  }

  private member(object: ts.Node, name: string): ts.Node {
    const declaration = this.checker.getTypeAtLocation(object).getProperty(name)?.declarations?.[0];
    if (!declaration) throw new Error(`Expected "${name}" in ${object.getSourceFile().fileName}`);
    return this.valueOf(declaration);
  }

  /** The type as it is after a trip through JSON. `place` is for errors. */
  private print(type: ts.Type, place: string): string {
    const { checker } = this;
    if (type.isUnion()) {
      const members = new Set(type.types.map((each) => this.print(each, place)));
      if (members.has('true') && members.has('false')) {
        members.add('boolean').delete('true');
        members.delete('false');
      }
      return [...members].sort().join(' | ');
    }
    if (type.flags & ts.TypeFlags.Undefined) return 'null';
    if (type.flags & (PRIMITIVE | ts.TypeFlags.Never)) return checker.typeToString(type);
    if (checker.isArrayType(type) || checker.isTupleType(type)) {
      const items = checker
        .getTypeArguments(type as ts.TypeReference)
        .map((item) => this.print(item, place));
      return checker.isTupleType(type)
        ? `readonly [${items.join()}]`
        : `readonly (${items.join()})[]`;
    }
    if (
      !(type.flags & ts.TypeFlags.StructuredType) ||
      type.aliasSymbol?.name === 'Json' ||
      type.getSymbol()?.name === 'JsonObject'
    )
      throw new Error(
        `${place} is ${checker.typeToString(type)}, which says nothing of what is sent`,
      );
    const fields = type.getProperties().map((field) => this.printField(field, place));
    const keyed = checker
      .getIndexInfosOfType(type)
      .map((index) => `readonly [key: string]: ${this.print(index.type, place)}`);
    return `{ ${[...fields, ...keyed].join('; ')} }`;
  }

  private printField(field: ts.Symbol, place: string): string {
    const type = this.checker.getTypeOfSymbol(field);
    const members = type.isUnion() ? type.types : [type];
    const sent = members.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined));
    const isNullable = sent.some(({ flags }) => flags & ts.TypeFlags.Null);
    const printed = this.print(this.checker.getNonNullableType(type), `${place}.${field.name}`);
    const value = [
      ...(printed === 'never' && isNullable ? [] : [printed]),
      ...(isNullable ? ['null'] : []),
    ];
    return `readonly ${JSON.stringify(field.name)}${sent.length < members.length ? '?' : ''}: ${value.join(' | ')}`;
  }
}

/** The type of each game's view as source text, by id. */
function deriveViews(): Map<string, string> {
  const program = compile();
  const checker = program.getTypeChecker();
  const file = program.getSourceFile(CATALOGUE);
  const module = file && checker.getSymbolAtLocation(file);
  const registry =
    module && checker.tryGetMemberInModuleExports('SHIPPED_GAMES', module)?.valueDeclaration;
  if (!registry) throw new Error(`${CATALOGUE} exports no SHIPPED_GAMES`);
  const deriver = new Deriver(checker);
  // The registry lists superseded rules last, and the current ones must take their place.
  const games = deriver.gamesIn(registry).reverse();
  const current = new Map(games.map((game) => [deriver.idOf(game), game]));
  // A slot spin has a record and no match, so no script is ever sent its view.
  for (const { id } of SHIPPED_GAMES.instant) current.delete(id);
  return new Map([...current].map(([id, game]) => [id, deriver.viewOf(game)]));
}

export async function viewsSource(): Promise<string> {
  const entries = [...deriveViews()].map(([id, view]) => `'${id}': ${view};`).sort();
  const source = `// Written by \`npm run views\` from each game's \`toGmcp\`. Do not edit.
    /* eslint-disable max-lines */

    /** The \`view\` of each game, by its id. */
    export interface Views { ${entries.join('\n')} }`;
  return format(source, { ...(await resolveConfig(VIEWS_FILE)), filepath: VIEWS_FILE });
}
