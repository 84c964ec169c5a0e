//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g,h}from"./chunk-ESQNDJJK.js";import"./chunk-T3T3AAKI.js";h();export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-LUVXZU33.js.map
