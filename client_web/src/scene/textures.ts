import Phaser from "phaser";

/** What is drawn over what. People take the depths between `people` and `over`, from north to south. */
export const DEPTH = {
  overview: 0,
  under: 1,
  things: 2,
  marks: 3,
  people: 10,
  over: 1e6,
  above: 1e6 + 1,
  light: 1e6 + 2,
  trail: 1e6 + 3,
};

let count = 0;

/** Not `addCanvas`, which reads the pixels back and keeps a second copy of them. */
export function addTexture(scene: Phaser.Scene, canvas: HTMLCanvasElement): Phaser.Textures.Texture {
  const source = canvas as unknown as HTMLImageElement;
  const texture = scene.textures.addImage(`drawn-${count++}`, source) as Phaser.Textures.Texture;
  return setSmooth(texture, false);
}

export function setSmooth(texture: Phaser.Textures.Texture, smooth: boolean): Phaser.Textures.Texture {
  texture.source[0].scaleMode = smooth ? Phaser.ScaleModes.LINEAR : Phaser.ScaleModes.NEAREST;
  return texture;
}

/** An image with its corner at (x, y) and a texture of its own, which goes when the image does. */
export function addPicture(
  scene: Phaser.Scene,
  canvas: HTMLCanvasElement,
  x: number,
  y: number,
  depth: number,
) {
  const texture = addTexture(scene, canvas);
  const image = scene.add.image(x, y, texture).setOrigin(0).setDepth(depth);
  return image.once(Phaser.GameObjects.Events.DESTROY, () => texture.manager?.remove(texture));
}
